/* Drawing the rope and the flying hook: a Bresenham line of cells, or of braille dots. */
#pragma once

#include "view/camera.h"
#include "view/look.h"

void rope_line_draw(Canvas *canvas, const Camera *camera, const World *world, Look look);
