#include "base/span.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_space(char c)
{
    return c == ' ' || c == '\t';
}
/* Not tolower: in a Turkish locale that turns I into another letter. */
static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}
Span span_of_buffer(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer->length};
}

Span span_trim(Span span)
{
    while (span.length > 0 && is_space(span.at[0]))
        span = (Span){span.at + 1, span.length - 1};
    while (span.length > 0 && is_space(span.at[span.length - 1]))
        span.length--;
    return span;
}

bool span_is(Span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++)
        if (word[i] == '\0' || lower(span.at[i]) != lower(word[i]))
            return false;
    return word[span.length] == '\0';
}

bool span_starts(Span span, const char *start)
{
    size_t same = 0;
    while (same < span.length && start[same] && span.at[same] == start[same])
        same++;
    return start[same] == '\0';
}

bool span_ends(Span span, const char *end)
{
    const size_t length = strlen(end);
    return span.length >= length && span_is((Span){span.at + span.length - length, length}, end);
}

bool span_is_made_of(Span span, const char *characters)
{
    for (size_t i = 0; i < span.length; i++)
        if (span.at[i] == '\0' || !strchr(characters, span.at[i]))
            return false;
    return span.length > 0;
}

bool span_cut(Span *span, char mark, Span *before)
{
    const char *found = span->length ? memchr(span->at, mark, span->length) : NULL;
    if (!found)
        return false;
    *before = (Span){span->at, (size_t)(found - span->at)};
    *span = (Span){found + 1, span->length - before->length - 1};
    return true;
}

Span span_word(Span *span)
{
    *span = span_trim(*span);
    Span word = {span->at, 0};
    while (word.length < span->length && !is_space(word.at[word.length]))
        word.length++;
    *span = span_trim((Span){span->at + word.length, span->length - word.length});
    return word;
}

Span span_uncommented(Span span)
{
    Span before;
    return span_trim(span_cut(&span, ';', &before) ? before : span);
}

void span_copy(Span span, char *into, size_t size)
{
    assert(size > 0);
    const size_t length = utf8_fit(span.at, span.length, size - 1);
    memcpy(into, span.at, length);
    into[length] = '\0';
}

bool span_number(Span span, double *number)
{
    char digits[64];
    if (span.length >= sizeof digits || !span_is_made_of(span, "0123456789.eE+-"))
        return false;
    span_copy(span, digits, sizeof digits);

    char *end = NULL;
    *number = strtod(digits, &end) + 0.0; /* the sum turns -0 into 0 */
    return *end == '\0' && isfinite(*number);
}

bool span_whole(Span span, int low, int high, int *number)
{
    double real = 0;
    if (!span_number(span, &real) || real < low || real > high || real != (int)real)
        return false;
    *number = (int)real;
    return true;
}

bool span_hash(Span text, uint64_t *hash)
{
    char digits[32];
    span_copy(text, digits, sizeof digits);
    *hash = strtoull(digits, NULL, 16);
    return text.length == 16 && span_is_made_of(text, "0123456789abcdefABCDEF");
}

bool lines_next(Lines *lines)
{
    if (lines->rest.length == 0)
        return false;
    if (!span_cut(&lines->rest, '\n', &lines->line)) {
        lines->line = lines->rest;
        lines->rest = (Span){lines->rest.at + lines->rest.length, 0};
    }
    lines->number++;
    return true;
}

int lines_column(const Lines *lines, const char *at)
{
    int column = 1;
    for (const char *c = lines->line.at; c < at; column++)
        utf8_next(&c);
    return column;
}
