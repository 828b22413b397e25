#include "base/json.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

void json_add_string(Buffer *out, const char *text)
{
    buffer_puts(out, "\"");
    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (code == '"' || code == '\\')
            buffer_puts(out, "\\");
        if (code == '\r' || code == '\n')
            buffer_puts(out, code == '\r' ? "\\r" : "\\n");
        else if (code < ' ')
            buffer_printf(out, "\\u%04x", code);
        else
            buffer_add_code(out, code);
    }
    buffer_puts(out, "\"");
}

static void begin_value(Buffer *out, const char *key)
{
    if (out->length > 0 && !strchr("[{", out->data[out->length - 1]))
        buffer_puts(out, ", ");
    if (key)
        buffer_printf(out, "\"%s\": ", key);
}

void json_open(Buffer *out, const char *key, char bracket)
{
    begin_value(out, key);
    buffer_add(out, &bracket, 1);
}

void json_close(Buffer *out, char bracket)
{
    buffer_add(out, &bracket, 1);
}

void json_text(Buffer *out, const char *key, const char *text)
{
    Buffer printable = {0};
    text_add_printable(&printable, text);
    begin_value(out, key);
    if (*text)
        json_add_string(out, buffer_text(&printable));
    else
        buffer_puts(out, "null");
    buffer_free(&printable);
}

void json_whole(Buffer *out, const char *key, int64_t number)
{
    begin_value(out, key);
    buffer_printf(out, "%" PRId64, number);
}

void json_hundredths(Buffer *out, const char *key, double number)
{
    begin_value(out, key);
    buffer_printf(out, "%.2f", number);
}

void json_bool(Buffer *out, const char *key, bool value)
{
    begin_value(out, key);
    buffer_puts(out, value ? "true" : "false");
}
