/* A piece of someone else's text, and the ways to take it apart. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/utf8.h"

typedef struct {
    const char *at;
    size_t length;
} Span;

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

/* For "%.*s" in a message, which has no room for more than the start of a long word. */
#define SPAN_SHOWN(span) (int)utf8_fit((span).at, (span).length, 40), (span).at

Span span_of(const char *text);
Span span_of_buffer(const Buffer *buffer);
Span span_trim(Span span);
/* Whatever the letter case. */
bool span_is(Span span, const char *word);
bool span_starts(Span span, const char *start);
/* Whatever the letter case. */
bool span_ends(Span span, const char *end);
/* Whether it is not empty, and has only those characters. */
bool span_is_made_of(Span span, const char *characters);
/* Takes what comes before the first `mark`, and leaves what comes after. False if there is none. */
bool span_cut(Span *span, char mark, Span *before);
/* Takes the next word, which is empty at the end. */
Span span_word(Span *span);
/* Up to the first `;`, trimmed. */
Span span_uncommented(Span span);
/* Copies as many whole characters as fit. */
void span_copy(Span span, char *into, size_t size);

/* A plain decimal number, perhaps with an exponent: never NaN, infinite or hexadecimal. */
bool span_number(Span span, double *number);
bool span_whole(Span span, int low, int high, int *number);
/* Sixteen hexadecimal digits. */
bool span_hash(Span text, uint64_t *hash);

typedef struct {
    Span rest;
    Span line; /* without its newline */
    int number;
} Lines;

static inline Lines lines_of(Span text)
{
    return (Lines){.rest = text};
}
bool lines_next(Lines *lines);
/* The column, in characters from 1, of a place in the current line. */
int lines_column(const Lines *lines, const char *at);
