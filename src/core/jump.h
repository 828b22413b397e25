/* When a jump may start, and how each model rises and falls. */
#pragma once

#include "core/world.h"

/* Notes a press, or a release that cuts the jump short. Once a tick. */
void jump_listen(World *world, Climber *climber, Actions actions);
/* Starts a jump if one is wanted and allowed. */
bool jump_try(World *world, Climber *climber);
/* Throws the body upward, at `power` times a jump's take-off, as a spring does. */
void jump_bounce(World *world, Climber *climber, float power);
/* One tick of the model's gravity. */
void jump_pull_down(World *world, Climber *climber, Actions actions);
void jump_hit_ceiling(World *world, Climber *climber);
/* The body has something to jump from: the ground, a ladder or the rope. */
void jump_refill(World *world, Climber *climber);
