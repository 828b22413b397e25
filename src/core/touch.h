/* What the body meets: prizes, hazards, creatures, springs, doors and the goal. */
#ifndef GRAPNEL_CORE_TOUCH_H
#define GRAPNEL_CORE_TOUCH_H

#include "core/world.h"

/* Whether a move of at most a cell is sure to meet nothing, solid or not. Most moves are. */
bool touch_is_remote(const World *world, Vec by);
/* After each piece of a move, which began at `from`. */
void touch_surroundings(World *world, Vec from);
/* After the creatures have moved. */
void touch_creatures(World *world);
/* After the whole move: whatever changes the body's speed, or needs it at rest against it. */
void touch_after_move(World *world);
void touch_kill(World *world);

#endif
