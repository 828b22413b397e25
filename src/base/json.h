/* Writing JSON. `key` is NULL for a value that is not in an object. Commas are seen to. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

/* With its quotes. A byte that is not UTF-8 is replaced. */
void json_add_string(Buffer *out, const char *text);

/* `bracket` is { or [, and then } or ]. */
void json_open(Buffer *out, const char *key, char bracket);
void json_close(Buffer *out, char bracket);
/* It is made printable first. An empty one is null. */
void json_text(Buffer *out, const char *key, const char *text);
void json_whole(Buffer *out, const char *key, int64_t number);
void json_hundredths(Buffer *out, const char *key, double number);
void json_bool(Buffer *out, const char *key, bool value);
