/* Drawing the player, whose head is always the one @; and a partner, ghosts and rivals, with an &.
 */
#pragma once

#include "run/ghost.h"
#include "view/world/effects.h"

typedef enum {
    POSE_STANDING,
    POSE_RUNNING,
    POSE_RISING,
    POSE_FALLING,
    POSE_LANDING,
    POSE_SWINGING,
    POSE_SLIDING,
    POSE_CLIMBING,
    POSE_DYING,
    POSE_WINNING,
    POSE_DUG_IN,
    POSE_HAULING,
    POSE_CAUGHT,
    POSE_DANGLING,
    POSE_STUNNED,
    POSE_COUNT,
} Pose;

Pose hero_pose(const World *world, const Effects *effects);
/* Where the head is on the screen, which may be outside the frame. */
Spot hero_head_cell(const Camera *camera, const World *world);
void hero_draw(const Painter *painter, const World *world, const Effects *effects);
/* The hero of that world, as the partner in another. It stands aside for a head in `other`. */
void hero_draw_partner(const Painter *painter, const World *world, const Effects *effects,
                       Spot other);
void hero_draw_ghost(const Painter *painter, const Ghost *ghost, int tick);
/* Like the ghost, it never covers a wall or harm. */
void hero_draw_rival(const Painter *painter, const World *world, Ink ink);
