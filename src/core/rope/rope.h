/* What both ropes share: taking hold, following the anchor, and changing length. */
#pragma once

#include "core/world.h"

/* False, with nothing changed, if the modern rope has no clear line to the anchor. */
bool rope_take_hold(World *world, Climber *climber, Anchor anchor, bool from_ground);

/* One tick on the rope, the move included. */
void rope_swing(World *world, Climber *climber, Actions actions);
