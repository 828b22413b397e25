#include "format/fault.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

bool message_set(Message *message, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vprintf(message->text, sizeof message->text, format, values);
    va_end(values);
    return false;
}

bool fault_add(Faults *faults, int line, int column, const char *format, ...)
{
    if (faults->count == MAX_FAULTS) {
        faults->dropped++;
        return false;
    }
    Fault *list = faults->list =
        memory_reserve(faults->list, &faults->capacity, (size_t)faults->count + 1, sizeof *list);
    int at = faults->count++;
    for (; at > 0 && (list[at - 1].line > line ||
                      (list[at - 1].line == line && list[at - 1].column > column));
         at--)
        list[at] = list[at - 1];
    list[at] = (Fault){.line = line, .column = column};

    va_list values;
    va_start(values, format);
    text_vprintf(list[at].message.text, MESSAGE_SIZE, format, values);
    va_end(values);
    return false;
}

void faults_warn_of_encoding(Faults *warnings, Span text)
{
    for (Lines lines = lines_of(text); !warnings->dropped && lines_next(&lines);) {
        const Span bad = {lines.line.at + utf8_valid_length(lines.line.at, lines.line.length), 1};
        if (bad.at < lines.line.at + lines.line.length)
            fault_at(warnings, &lines, bad, "warning: the byte 0x%02X is not UTF-8; " UTF8_CURE,
                     (unsigned char)*bad.at);
    }
}

void faults_free(Faults *faults)
{
    free(faults->list);
    *faults = (Faults){0};
}

void fault_write(Buffer *out, const char *file, const Fault *fault)
{
    text_add_printable(out, file);
    if (fault->line > 0)
        buffer_printf(out, ":%d:%d", fault->line, fault->column);
    buffer_puts(out, ": ");
    text_add_printable(out, fault->message.text);
}

void faults_write(Buffer *out, const char *file, Faults *faults)
{
    if (faults->dropped)
        message_set(&faults->list[faults->count - 1].message,
                    "too many faults; mend those above first");
    for (int i = 0; i < faults->count; i++) {
        fault_write(out, file, &faults->list[i]);
        buffer_puts(out, "\n");
    }
    faults_free(faults);
}
