/*
 * Shortens what ncurses sends. It restates every attribute and both colours at each change, which
 * is most of a frame; this sends only what differs, and only when something is about to be painted.
 */
#ifndef GRAPNEL_TERM_PENS_H
#define GRAPNEL_TERM_PENS_H

#include "core/buffer.h"
#include "view/palette.h"

typedef struct {
    Style wanted; /* by ncurses */
    Style sent;
    bool known; /* whether the terminal really has `sent` */
} Pens;

/* For a terminal in no known state. */
Pens pens_start(void);
/* Readies the terminal to erase in that colour, behind ncurses's back. */
void pens_lay_paper(Pens *pens, short paper, Buffer *out);
/* `frame` is whole sequences of ECMA-48. */
void pens_shorten(Pens *pens, const char *frame, Buffer *out);

#endif
