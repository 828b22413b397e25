/* The rings that do something: one that breaks, one that slides on a rail, and one that works a
 * gate. */
#pragma once

#include "core/world.h"

static inline bool rings_is_ring(const Map *map, Anchor anchor)
{
    return anchor.mover != NO_MOVER || tile_has(map_tile(map, anchor.spot), TRAIT_RING);
}

/* False for a brittle ring that has broken, until it grows back. */
bool rings_is_whole(const World *world, Spot spot);
/* False too for one that the bird is shaking. */
static inline bool rings_mover_holds(const World *world, const Climber *climber, int mover)
{
    return mover_is_ring(&world->map->movers[mover]) && !(climber->passing >> mover & 1);
}

/* Where a moving or a sliding ring is now. */
Vec rings_mover_centre(const World *world, int mover);

/* When the hook has taken hold. */
void rings_hooked(World *world, Climber *climber);
/* Each tick, before the bodies move: slides the ring, and works the gates. `actions` are in the
 * order of the world's climbers. */
void rings_step(World *world, const Actions *actions);
