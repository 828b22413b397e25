/* Taking hold of a ladder, and climbing it. */
#pragma once

#include "core/world.h"

/* Whether up (-1) or down (1) would climb from where the body is. */
bool ladder_in_reach(const World *world, const Climber *climber, int way);
/* Takes hold, or steps off, as the keys ask. */
void ladder_grab(World *world, Climber *climber, Actions actions);
void ladder_climb(World *world, Climber *climber, Actions actions);
