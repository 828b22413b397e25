/* Text that grows. A zeroed Buffer is empty. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define VPRINTF_LIKE(format_index) __attribute__((format(printf, format_index, 0)))
#else
#define VPRINTF_LIKE(format_index)
#define PRINTF_LIKE(format_index)
#endif

typedef struct {
    char *data; /* always ends in a NUL, once anything has been added */
    size_t length, capacity;
} Buffer;

void buffer_free(Buffer *buffer);
Buffer buffer_copy(const Buffer *buffer);
/* Lengthens it, and returns the new part to be filled. */
char *buffer_extend(Buffer *buffer, size_t length);
void buffer_add(Buffer *buffer, const char *bytes, size_t length);
void buffer_puts(Buffer *buffer, const char *text);
void buffer_add_code(Buffer *buffer, uint32_t code);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_truncate(Buffer *buffer, size_t length);

static inline const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

/* snprintf for text that is only shown. It is cut between whole characters. Returns `into`. */
char *text_printf(char *into, size_t size, const char *format, ...) PRINTF_LIKE(3);
char *text_vprintf(char *into, size_t size, const char *format, va_list values) VPRINTF_LIKE(3);
