/* Choosing a terminfo entry, and reading the strings that ncurses is not asked to send. */
#pragma once

#include "base/buffer.h"
#include "format/fault.h"
#include "term/curses.h"

/* Starts ncurses on `sink`. NULL, with the reason in `why`, if no entry will do. */
SCREEN *terminfo_open(FILE *sink, const char **name, Message *why);

/* What the entry in use can do. */
typedef struct {
    bool standard;  /* its sequences are ECMA-48's, so they can be shortened */
    bool can_shift; /* it can delete and insert characters */
    bool erases_in_colour;
} Abilities;

Abilities terminfo_abilities(void);
/* These add all that takes the screen from the shell, and all that keys it back. */
void terminfo_add_entering(Buffer *out);
void terminfo_add_leaving(Buffer *out);
