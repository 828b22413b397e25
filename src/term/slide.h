/* ncurses seldom sees that a whole row has slid sideways. Where it pays, the row is slid here, on
 * the terminal and in ncurses's picture of it, and ncurses then paints what is left. */
#ifndef GRAPNEL_TERM_SLIDE_H
#define GRAPNEL_TERM_SLIDE_H

#include "term/brushes.h"

enum { UNKNOWN_PAPER = -2 };

/* Needs ECMA-48. `gap_paper` is the colour that the terminal leaves behind, or UNKNOWN_PAPER. */
void slide_rows(const Canvas *shown, const Canvas *canvas, Brushes *brushes, int gap_paper,
                Buffer *out);

#endif
