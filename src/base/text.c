#include "base/text.h"

#include <string.h>

#include "base/maths.h"
#include "base/utf8.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* What people's editors put into a file, and what it is read as. */
static const struct {
    const char *written, *meant;
} substitutes[] = {
    {BYTE_ORDER_MARK, ""},
    {"\xC2\xA0", " "}, /* the three non-breaking spaces */
    {"\xE2\x80\x87", " "},
    {"\xE2\x80\xAF", " "},
};

/* What the start of the text is read as, and how long it is. NULL if it stands for itself. */
static const char *substitute(Span text, size_t *length)
{
    *length = 1;
    for (int i = 0; (uint8_t)text.at[0] >= 0xC0 && i < COUNT_OF(substitutes); i++) {
        if (span_starts(text, substitutes[i].written)) {
            *length = strlen(substitutes[i].written);
            return substitutes[i].meant;
        }
    }
    return text.at[0] == '\0' ? UTF8_REPLACEMENT_TEXT : NULL;
}

static void add_clean_line(Buffer *out, Span line)
{
    const size_t start = out->length;
    size_t copied = 0;
    for (size_t at = 0, length = 0; at < line.length; at += length) {
        const char *meant = substitute((Span){line.at + at, line.length - at}, &length);
        if (meant) {
            buffer_add(out, line.at + copied, at - copied);
            buffer_puts(out, meant);
            copied = at + length;
        }
    }
    buffer_add(out, line.at + copied, line.length - copied);
    size_t end = out->length;
    while (end > start && (out->data[end - 1] == ' ' || out->data[end - 1] == '\t'))
        end--;
    buffer_truncate(out, end);
    *buffer_extend(out, 1) = '\n';
}

/* Takes a line that ends in LF, CR or both. */
static Span take_line(Span *bytes)
{
    Span line = {bytes->at, 0};
    while (line.length < bytes->length && line.at[line.length] != '\n' &&
           line.at[line.length] != '\r')
        line.length++;
    const Span rest = {line.at + line.length, bytes->length - line.length};
    const size_t ending = span_starts(rest, "\r\n") ? 2 : rest.length > 0;
    *bytes = (Span){rest.at + ending, rest.length - ending};
    return line;
}

Buffer text_clean(Span bytes)
{
    Buffer text = {0};
    if (span_starts(bytes, BYTE_ORDER_MARK))
        bytes = (Span){bytes.at + strlen(BYTE_ORDER_MARK), bytes.length - strlen(BYTE_ORDER_MARK)};
    while (bytes.length > 0)
        add_clean_line(&text, take_line(&bytes));
    return text;
}

bool text_is_plain(Span text)
{
    for (size_t at = 0, length = 0; at < text.length; at += length) {
        uint32_t code = 0;
        length = utf8_decode(text.at + at, text.length - at, &code);
        if (length == 0 || code == UTF8_REPLACEMENT ||
            (!utf8_is_printable(code) && code != '\n' && code != '\t'))
            return false;
    }
    return true;
}

void text_add_printable(Buffer *out, const char *text)
{
    while (*text) {
        const uint32_t code = utf8_next(&text);
        buffer_add_code(out, utf8_is_printable(code) && code != UTF8_REPLACEMENT ? code : '?');
    }
}

void text_copy_printable(Span text, char *into, size_t size)
{
    Buffer raw = {0};
    Buffer printable = {0};
    buffer_add(&raw, text.at, text.length);
    text_add_printable(&printable, buffer_text(&raw));
    span_copy(span_of_buffer(&printable), into, size);
    buffer_free(&printable);
    buffer_free(&raw);
}
