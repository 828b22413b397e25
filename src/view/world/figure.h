/* Turning a figure's polygons into runs of cells, at any size and at any moment of its cycle. */
#pragma once

#include "view/world/painter.h"

typedef struct {
    Vec origin;  /* in columns and rows of the grid */
    Vec scale;   /* the columns and the rows to one of the figure's units */
    Rect bounds; /* of the grid */
    int clock;
} FigurePlace;

typedef void RunPainter(void *context, const Polygon *shape, int row, int first_col, int end_col);

/* Shape by shape, from the back. */
void figure_scan(const Figure *figure, FigurePlace place, RunPainter *paint, void *context);
/* In its own colours, over everything. `cols` is the width of FIGURE_UNITS. */
void figure_draw(const Painter *painter, const Figure *figure, Vec origin, float cols, int clock);

/* As decoration in thin strokes, for where there are too few colours for haze. The grid is the
 * frame. */
void figure_outline(const Painter *painter, const Figure *figure, FigurePlace place, Tint tint);
