/* The line between two climbers: its path round the rock, and its length. */
#pragma once

#include "core/world.h"

/* As a rope that runs from the partner to that climber. */
Rope tether_toward(const World *world, const Climber *climber);
/* What it pulls that climber toward: the nearest bend, or else the partner. */
Vec tether_pivot(const World *world, const Climber *climber);
/* How much longer its path is than the length that is paid out. Below 0, it is slack. */
float tether_excess(const World *world);
bool tether_is_taut(const World *world);

/* As bends_follow. If it cannot follow, its `held` is cleared, for the tick to be taken back. */
void tether_follow(World *world, const Climber *climber, Vec from);
