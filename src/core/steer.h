/* Running, and steering in the air. */
#pragma once

#include "core/world.h"

/* Changes vx for one tick with that direction held: -1, 0 or 1. */
void steer(World *world, Climber *climber, int way);
