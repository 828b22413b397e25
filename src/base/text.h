/* From a file's bytes to clean text, and from any text to what is safe to print. */
#pragma once

#include "base/span.h"

enum { MAX_FILE_BYTES = 16 << 20 };

/*
 * What every parser here expects: no byte-order mark or NUL, plain spaces for non-breaking ones,
 * and each line trimmed on the right and ended by LF. A byte that is not UTF-8 stays as it is, so
 * that a file which is saved again can still be converted.
 */
Buffer text_clean(Span bytes);
/* Whether it has no control character but for line breaks and tabs, and no bad byte. */
bool text_is_plain(Span text);
/* Adds the text with a '?' for each control character or bad byte. */
void text_add_printable(Buffer *out, const char *text);
/* The same into an array, which may be where the text is. */
void text_copy_printable(Span text, char *into, size_t size);
