/* The classic rope: a stiff rod, worked in degrees, with 0 to the right and 90 up. */
#pragma once

#include "core/world.h"

/* Takes the angle and the length from where the body is. */
void rope_classic_measure(World *world);
/* Takes the angular speed from the body's. */
void rope_classic_keep_speed(World *world);
void rope_classic_swing(World *world, Actions actions, float pay_out);
