/* Starting a world, and advancing it by a tick. A step does no I/O and allocates nothing. */
#pragma once

#include "core/world.h"

/* The map must outlive the world and its copies. */
World world_start(const Map *map, const Tuning *tuning);
/* One tick. Returns what happened, as a set of WorldEvent. A world that is won stays as it is. */
unsigned world_step(World *world, Actions actions);
/* Puts the body at its checkpoint, as after a death. */
void world_respawn(World *world);
