#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "store/file.h"

void report(const char *format, ...)
{
    char text[PATH_SIZE];
    Buffer safe = {0};
    va_list values;
    va_start(values, format);
    text_vprintf(text, sizeof text, format, values);
    va_end(values);
    text_add_printable(&safe, text);
    fprintf(stderr, "grapnel: %s\n", buffer_text(&safe));
    buffer_free(&safe);
}

Status report_faults(const char *file, Faults *faults)
{
    const Status status = faults->count ? STATUS_FAILED : STATUS_OK;
    Buffer text = {0};
    faults_write(&text, file, faults);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
    return status;
}

void report_progress(Message *shown, const char *words)
{
    if (strcmp(words, shown->text) != 0 && isatty(STDERR_FILENO))
        fprintf(stderr, "\r%-40s\r", words);
    message_set(shown, "%s", words);
}

void report_output(Buffer *text)
{
    fputs(buffer_text(text), stdout);
    buffer_free(text);
}

Status report_to_file(const char *path, Buffer *text)
{
    Message why;
    if (strcmp(path, "-") == 0) {
        report_output(text);
        return STATUS_OK;
    }
    const bool written = file_export(path, span_of_buffer(text), false, &why);
    buffer_free(text);
    if (!written)
        report("%s", why.text);
    return written ? STATUS_OK : STATUS_FAILED;
}
