/*
 * The bird's flight. She waits at its start and at each perch until one of her rings is hooked, so
 * she never leaves without the player. All of this does nothing in a map that has no bird.
 */
#pragma once

#include "core/world.h"

/* Puts her at her start; or on the perch that is nearest to the player's checkpoint. */
void bird_respawn(World *world);
/* Each tick, before anything else moves. */
void bird_step(World *world, const Actions *actions);
/* When the hook has taken hold. She flies on; or at her last perch, she is caught. */
void bird_hooked(World *world, Climber *climber);

/* Whether she will be shaking that many ticks from now, if she does not perch first. */
bool bird_shakes_in(const World *world, int ticks);

/* She is shaking, or is about to. A throw then shuns her rings, and so finds a safe one. */
bool bird_is_restless(const World *world);
/* Whether the rope is on one of her rings. */
bool bird_is_hooked(const World *world, const Climber *climber);
/* Whether she is too far off to be seen. */
bool bird_is_far(const World *world, const Climber *climber);
