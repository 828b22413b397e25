/*
 * ncurses seldom sees that a whole row has slid sideways. Where it pays, the row is slid here, on
 * the terminal, in `shown` and in ncurses's pictures of it, and ncurses then paints what is left.
 */
#ifndef GRAPNEL_TERM_SLIDE_H
#define GRAPNEL_TERM_SLIDE_H

#include "term/brushes.h"
#include "term/pens.h"

/* Needs ECMA-48. `pens` is NULL if the terminal does not erase in the colour of its paper. */
void slide_rows(Canvas *shown, const Canvas *canvas, Brushes *brushes, const Pens *pens,
                Buffer *out);

#endif
