/* Starting a world, and advancing it by a tick. A step does no I/O and allocates nothing. */
#pragma once

#include "core/world.h"

/* The map must outlive the world and its copies. */
World world_start(const Map *map, const Tuning *tuning);
/*
 * One tick, in which any partner is left alone. Returns what happened, as a set of WorldEvent. A
 * world that is won stays as it is.
 */
unsigned world_step(World *world, Actions actions);
/* The same, with the partner's actions too. */
unsigned world_step_beside(World *world, Actions hero, Actions partner);
/* The same, as a script has them. A hero who is left alone hands that part to the other. */
unsigned world_step_team(World *world, TeamActions actions);
/* Puts everyone at the checkpoint, as after a death. */
void world_respawn(World *world);
