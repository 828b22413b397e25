/* Drawing rock, slick rock and ice, and the dimness beyond the map's sides. */
#pragma once

#include "view/world/painter.h"

/*
 * Over the backdrop. The ground goes on below the map. So does a roof above it, unless the player
 * is up there: that is any wall along the top row that reaches a side.
 */
void walls_draw(const Painter *painter, const World *world);
/* Once all the light has fallen: hatches the inside of a wall that looks like the air before it. */
void walls_mark_faint_edges(const Painter *painter);
/* After all that is in the map has been drawn. */
void walls_dim_outside(const Painter *painter, const Map *map);
