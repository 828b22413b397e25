/* A whole map, shrunk to fit a few cells. */
#pragma once

#include "format/level.h"
#include "view/canvas/canvas.h"

/* It fills `rect`. A map that is smaller stands in the middle of its foot. */
void miniature_draw(Canvas *canvas, Look look, Rect rect, const Level *level);
/* The cell of the screen that shows that spot. */
Spot miniature_cell(Rect rect, const Map *map, Spot spot);
