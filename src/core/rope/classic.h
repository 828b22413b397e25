/* The classic rope: a stiff rod, worked in degrees, with 0 to the right and 90 up. */
#pragma once

#include "core/world.h"

/* Takes the angle and the length from where the body is. */
void rope_classic_measure(Climber *climber);
/* Takes the angular speed from the body's. */
void rope_classic_keep_speed(Climber *climber);
void rope_classic_swing(World *world, Climber *climber, Actions actions, float pay_out);
