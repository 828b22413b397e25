/* Bresenham's line: every cell from one end to the other, each touching the last. */
#pragma once

#include "core/geometry.h"

typedef struct {
    Spot at;   /* the current cell */
    Spot step; /* by which it was entered; (0, 0) for the first */
    Spot end, way;
    int across, down, error;
    bool started;
} Line;

Line line_between(Spot from, Spot to);
/* Moves to the next cell, which at first is `from`. False once `to` has been given. */
bool line_next(Line *line);
/* One of | / \ - for a step. */
char line_glyph(Spot step);
