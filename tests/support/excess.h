/* Input that passes each limit, as large as a file may be. */
#pragma once

#include "support/player.h"

typedef struct {
    const char *words[4];
    const char *start, *repeated, *end; /* the file "big": the second fills it up to the limit */
    const char *refusal;
} Excess;

extern const Excess excesses[];
extern const int excess_count;

void excess_write(const Excess *excess);
/* With 256 MiB of address space, unless a sanitizer needs more. Fails unless it is refused. */
void excess_run(const Excess *excess);
