/*
 * ncurses seldom sees that a whole row has slid sideways. Where it pays, the row is slid here: on
 * the terminal, in `shown`, and in ncurses's copies of the screen. ncurses then paints what is
 * left. compression.h says what this assumes.
 */
#pragma once

#include "term/colour_pairs.h"
#include "term/compression/sgr.h"
#include "view/canvas/canvas.h"

/* `sgr` is NULL if the terminal does not erase in its background colour. */
void row_slide(Canvas *shown, const Canvas *canvas, ColourPairs *colours, const SgrState *sgr,
               Buffer *out);

/* Roughly the bytes that change the colour `*last` to that one, which it then becomes. */
int colour_change_cost(Colour colour, Colour *last);
