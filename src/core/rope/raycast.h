/* What a straight line between two points runs into. */
#pragma once

#include "core/world.h"

typedef enum {
    RAY_HOOK, /* stopped by any solid, even by grazing it */
    RAY_ROPE, /* stopped by walls only, and may lie along their faces */
} RayKind;

/* True if the line is stopped; `blocker` is then the first cell in the way. */
bool raycast_blocked(const World *world, Vec from, Vec to, RayKind kind, Spot *blocker);
