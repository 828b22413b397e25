/* Drawing what moves on a fixed path: platforms, rings and creatures. */
#pragma once

#include "view/world/painter.h"

void actors_draw_glows(const Painter *painter, const World *world);
void actors_draw(const Painter *painter, const World *world);
/* The top left cell of the tile-sized square that a ring or a creature is drawn in. */
Spot actors_corner(const Painter *painter, const World *world, int mover);

/* On every other beat of a shake, and of the moments before one. */
bool actors_bird_trembles(const World *world);
