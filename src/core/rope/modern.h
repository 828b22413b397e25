/* The modern rope: a true pendulum that goes slack, and never gains energy by itself. */
#pragma once

#include "core/world.h"

/* `drift` is how far the point that the body hangs from has moved in this tick. */
void rope_modern_swing(World *world, Actions actions, float pay_out, Vec drift);
