/*
 * What the body sets off by touching it: prizes, hazards, creatures, springs, doors and the goal.
 */
#pragma once

#include "core/world.h"

/* After each piece of a move, which began at `from`. */
void triggers_on_move(World *world, Climber *climber, Vec from);
/* After the creatures have moved. */
void triggers_meet_creatures(World *world, Climber *climber);
/* After the whole move: whatever changes the body's speed, or needs it at rest against it. */
void triggers_after_move(World *world, Climber *climber);
