/*
 * The bird's flight. She waits at its start and at each perch until one of her rings is hooked, so
 * she never leaves without the player. All of this does nothing in a map that has no bird.
 */
#pragma once

#include "core/world.h"

/* Puts her on the perch that is nearest to where the player comes back. */
void bird_respawn(World *world);
/* Each tick, before anything else moves. */
void bird_step(World *world, Actions actions);
/* When the hook has taken hold. She flies on; or at her last perch, she is caught. */
void bird_hooked(World *world);

/* Whether she will be shaking that many ticks from now, if she does not perch first. */
bool bird_shakes_in(const World *world, int ticks);
