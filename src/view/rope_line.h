/* Drawing the rope and the flying hook: a Bresenham line of cells, or of braille dots. */
#ifndef GRAPNEL_VIEW_ROPE_LINE_H
#define GRAPNEL_VIEW_ROPE_LINE_H

#include "view/camera.h"
#include "view/look.h"

void rope_line_draw(Canvas *canvas, const Camera *camera, const World *world, Look look);

#endif
