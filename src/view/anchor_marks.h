/* The marks that guide the rope: on the next anchor, and for rings just off the screen. */
#pragma once

#include "view/effects.h"

/* And on the anchor that is held. */
void anchor_marks_draw(const Painter *painter, const World *world, const Effects *effects);
/* The cell where a rope meets an anchor. */
Spot anchor_marks_cell(const Painter *painter, const World *world, Anchor anchor);
