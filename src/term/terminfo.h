/* Choosing a terminfo entry, and reading the strings that ncurses is not asked to send. */
#pragma once

#include "base/buffer.h"
#include "base/colour.h"
#include "format/fault.h"
#include "term/curses.h"

/* What the terminal's own entry says. */
typedef struct {
    const char *name;
    int colours;    /* or -1 */
    bool standard;  /* its sequences are ECMA-48's */
    bool can_shift; /* it can delete and insert characters */
    bool erases_in_colour;
    Buffer enter, leave; /* the bytes that take the screen from the shell, and hand it back */
} Terminfo;

/*
 * Starts ncurses on `sink`, with the colours of colour_entry.h if the terminal is standard. NULL,
 * with the reason in `why`, if no entry will do. Either way `info`, which starts zeroed, is to be
 * freed.
 */
SCREEN *terminfo_open(FILE *sink, Terminfo *info, Message *why);
/* The most that the entry which ncurses has loaded can send. */
ColourDepth terminfo_most_depth(void);
void terminfo_free(Terminfo *info);
