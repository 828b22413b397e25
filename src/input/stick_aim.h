/* Aiming with a stick, which is too coarse to hit a ring without help. */
#pragma once

#include "core/world.h"

/*
 * The point that a click would have to be on: the ring in reach that is nearest to that way, if one
 * is near it, or else a point straight along it. `way` has a length of 1.
 */
Vec stick_aim_point(const World *world, Vec way);
