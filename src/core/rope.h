/* What both ropes share: taking hold, changing length, and letting go. */
#ifndef GRAPNEL_CORE_ROPE_H
#define GRAPNEL_CORE_ROPE_H

#include "core/world.h"

/* False, with nothing changed, if the modern rope has no clear line to the anchor. */
bool rope_take_hold(World *world, Anchor anchor, bool from_ground);
void rope_let_go(World *world);
/* One tick on the rope, the move included. */
void rope_swing(World *world, Actions actions);

#endif
