/* From a canvas's pens to ncurses's attributes, with colour pairs made as they are needed. */
#pragma once

#include "term/curses.h"
#include "view/canvas.h"

enum { MOST_PAIRS = 255 };

typedef struct {
    short pair;
    attr_t attributes;
} CursesPen;

/* Set the theme and the depth, and zero the rest. */
typedef struct {
    Theme theme;
    ColourDepth depth;
    Style pairs[MOST_PAIRS + 1];
    short pair_count;
} ColourPairs;

CursesPen colour_pair_for(ColourPairs *colours, Pen pen);
