/* From a canvas's pens to ncurses's attributes, with colour pairs made as they are needed. */
#pragma once

#include "term/curses.h"
#include "view/canvas/pen.h"

typedef struct {
    short pair;
    attr_t attributes;
} CursesPen;

enum { PAIR_SLOTS = 8192 };

/* Set `has_bright`, and zero the rest. */
typedef struct {
    bool has_bright; /* without it, a bright colour is the dim one in bold */
    bool started;
    short count;
    struct {
        Colour fore, back;
        short pair;      /* 0 if the slot is free */
    } slots[PAIR_SLOTS]; /* a hash table */
} ColourPairs;

/* The pen as the terminal will be given it. */
Pen colour_pairs_adapt(const ColourPairs *colours, Pen pen);
CursesPen colour_pair_for(ColourPairs *colours, Pen pen);
/* Blended colours never stop coming. True if there were so many that all have been forgotten. */
bool colour_pairs_trim(ColourPairs *colours);
