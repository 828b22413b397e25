/* What a map's zones do to the world. */
#pragma once

#include "core/world.h"

/* The last of that kind that holds the body, or NULL. */
const Zone *zone_find(const World *world, const Climber *climber, ZoneKind kind);
/* Changes the jump and the fall of `tuning` to those of a gravity zone. */
void zone_retune(const Zone *zone, Tuning *tuning);
/* Before the body moves. Returns the units that the wind carries it sideways this tick. */
float zone_blow(World *world, Climber *climber);
/* Starts and advances the chasing walls, which kill what they overtake. */
void zone_chase(World *world, bool is_steered);
