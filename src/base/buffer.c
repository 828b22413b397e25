#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

char *buffer_extend(Buffer *buffer, size_t length)
{
    buffer->data = memory_reserve(buffer->data, &buffer->capacity, buffer->length + length + 1, 1);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - length;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t length)
{
    if (length > 0)
        memcpy(buffer_extend(buffer, length), bytes, length);
}

Buffer buffer_copy(const Buffer *buffer)
{
    Buffer copy = {0};
    buffer_add(&copy, buffer->data, buffer->length);
    return copy;
}

void buffer_puts(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_code(Buffer *buffer, uint32_t code)
{
    char bytes[UTF8_MAX];
    buffer_add(buffer, bytes, utf8_encode(code, bytes));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (length <= 0)
        return;
    va_start(values, format);
    vsnprintf(buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, values);
    va_end(values);
}

void buffer_truncate(Buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

char *text_vprintf(char *into, size_t size, const char *format, va_list values)
{
    /* The last code may be cut short, and may belong to the character before it. */
    if (vsnprintf(into, size, format, values) >= (int)size)
        into[utf8_fit(into, size - 1, size > UTF8_MAX ? size - 1 - UTF8_MAX : 0)] = '\0';
    return into;
}

char *text_printf(char *into, size_t size, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vprintf(into, size, format, values);
    va_end(values);
    return into;
}
