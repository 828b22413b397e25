/* UTF-8, which is how all text is held, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __APPLE__
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

#define UTF8_REPLACEMENT_TEXT "\xEF\xBF\xBD"

enum { UTF8_MAX = 4, UTF8_REPLACEMENT = 0xFFFD };

/* The bytes that the first character takes, or 0 if it is malformed or cut short. */
size_t utf8_decode(const char *text, size_t length, uint32_t *code);
/* Takes one character off a string that is not empty. A bad byte gives UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);
size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX]);
/* False for whatever could command a terminal or reorder its text. */
bool utf8_is_printable(uint32_t code);
/* Cells on the screen: 0, 1 or 2. What cannot be shown takes one, for the mark that replaces it. */
int utf8_width(uint32_t code);
uint32_t utf8_lower(uint32_t code);

/* How many bytes come before the first that is not UTF-8. */
size_t utf8_valid_length(const char *text, size_t length);
/* The bytes of a code and of those of no width that follow it. The text is not empty. */
size_t utf8_character_length(const char *text, size_t length);
/* The bytes of as many whole characters as fit in `most`. */
size_t utf8_fit(const char *text, size_t length, size_t most);
