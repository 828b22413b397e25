/* Crumbling blocks: a slab that is stood on or hooked shakes, falls, and later grows back. A
 * brittle ring is a slab too. */
#pragma once

#include "core/world.h"

enum { SLAB_SHAKE_TICKS = 50, SLAB_RETURN_TICKS = 230 };

static inline bool crumble_stands(const World *world, int number)
{
    return world->slab_ticks[number] <= SLAB_SHAKE_TICKS;
}

/* Does nothing unless that cell is a crumbling block or a brittle ring. */
void crumble_disturb(World *world, Spot spot);
void crumble_age(World *world);
void crumble_mend(World *world);
