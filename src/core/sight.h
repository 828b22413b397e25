/* What a straight line between two points runs into. */
#ifndef GRAPNEL_CORE_SIGHT_H
#define GRAPNEL_CORE_SIGHT_H

#include "core/world.h"

typedef enum {
    SIGHT_HOOK, /* stopped by any solid, even by grazing it */
    SIGHT_ROPE, /* stopped by walls only, and may lie along their faces */
} Sight;

/* True if the line is stopped; `blocker` is then the first cell in the way. */
bool sight_blocked(const World *world, Vec from, Vec to, Sight sight, Spot *blocker);

#endif
