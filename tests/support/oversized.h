/* Input that passes each limit, as large as a file may be. */
#pragma once

#include "support/pty.h"

typedef struct {
    const char *words[4];
    const char *start, *repeated, *end; /* the file "big": the second fills it up to the limit */
    const char *refusal;
} Oversized;

extern const Oversized oversized_inputs[];
extern const int oversized_count;

void oversized_write(const Oversized *input);
/* With 256 MiB of address space, unless a sanitizer needs more. Fails unless it is refused. */
void oversized_run(const Oversized *input);
