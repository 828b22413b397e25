/* From a canvas's pens to ncurses's attributes, with colour pairs made as they are needed. */
#ifndef GRAPNEL_TERM_BRUSHES_H
#define GRAPNEL_TERM_BRUSHES_H

#include "term/curses.h"
#include "view/canvas.h"

enum { MOST_PAIRS = 255 };

typedef struct {
    bool known;
    short pair;
    attr_t attributes;
} Brush;

/* Set the theme and the depth, and zero the rest. */
typedef struct {
    Theme theme;
    ColourDepth depth;
    Brush brushes[INK_COUNT][PAPER_COUNT];
    Style pairs[MOST_PAIRS + 1];
    short pair_count;
} Brushes;

const Brush *brush_for(Brushes *brushes, Pen pen);

#endif
