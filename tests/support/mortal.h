/*
 * A simulated player, by whom pars are set. It knows the level's route and plans a few seconds
 * ahead with the solver. But each key lands about 40 ms from where it was meant, and it takes 200
 * ms to see a slip and plan again. When it dies it goes on from its checkpoint, with the clock
 * running.
 */
#pragma once

#include "core/world.h"
#include "run/script.h"

/* Its whole run, which the caller frees. It is empty if it got lost, or took five times the route's
 * length. */
Script mortal_play(const World *start, const Script *route, uint32_t seed);
/*
 * The par of a level in that world, from 1, for a good run of its there. That is timed from its
 * last start, since a player who dies before any checkpoint restarts. The route always makes par.
 */
int mortal_par_ticks(const World *start, const Script *run, int route_ticks, int world);
