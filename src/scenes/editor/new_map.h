/* The text that a new map starts as: a floor, a start and an exit. */
#pragma once

#include "base/span.h"

void new_map_write(Buffer *text, Span name);
/* Named after its file, and with the theme of any pack that it is in. `pack` may be empty. */
void new_map_write_for_path(Buffer *text, const char *path, const char *pack);
