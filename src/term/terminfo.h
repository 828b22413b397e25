/* Choosing a terminfo entry, and reading the strings that ncurses is not asked to send. */
#ifndef GRAPNEL_TERM_TERMINFO_H
#define GRAPNEL_TERM_TERMINFO_H

#include "core/buffer.h"
#include "term/curses.h"

/* Starts ncurses on `sink`. NULL, with the reason in `why`, if no entry will do. */
SCREEN *terminfo_open(FILE *sink, const char **name, Buffer *why);
/* Adds a string capability, if the entry has it. */
void terminfo_add(Buffer *out, const char *capability);
bool terminfo_starts(const char *capability, const char *start);
/* Adds all that hands the screen back to the shell. */
void terminfo_add_leaving(Buffer *out);

#endif
