/* Drawing the things in the grid, as the world now has them. */
#pragma once

#include "view/world/effects.h"

/* Before any of them is drawn: the light round the rings, gems, keys and exits. */
void tiles_draw_glows(const Painter *painter, const World *world);
/* The gems that were `found` in earlier runs are only outlines. */
void tiles_draw(const Painter *painter, const World *world, const Effects *effects,
                const GemSet *found);
void tiles_draw_one(const Painter *painter, const World *world, const Effects *effects, Spot spot);
void tiles_draw_ring_glow(const Painter *painter, Spot corner);

/* For its glow, and for its letter in the editor. */
Ink tiles_ink(Tile tile);
