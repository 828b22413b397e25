/* The modern rope: a true pendulum that goes slack, and never gains energy by itself. */
#pragma once

#include "core/world.h"

/* `drift` is how far the point that the body hangs from has moved in this tick. */
void rope_modern_swing(World *world, Climber *climber, Actions actions, float pay_out, Vec drift);

/* The same on the tether, which then pulls the body back to its length. */
void rope_modern_dangle(World *world, Climber *climber, Actions actions);
