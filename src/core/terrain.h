/* Questions about what is solid now. Nothing here changes the world. */
#pragma once

#include "core/world.h"

bool terrain_is_solid(const World *world, Spot spot);
/* Whether a body there would be a unit clear of every solid, moving platforms included. */
bool terrain_has_room(const World *world, const Climber *climber, Vec at);
/* Whether a fall from that cell ends safely, on a floor that neither crumbles nor opens. */
bool terrain_has_floor_below(const Map *map, Spot spot);

/*
 * How far a body at `from` can go along one axis toward the coordinate `to`, which is at most a
 * cell away. If something is in the way, sets `to` one unit short of it and returns true. A body
 * that is `dropping` passes through `=` and the tops of ladders.
 */
bool terrain_stops(const World *world, const Climber *climber, Vec from, Axis axis, float *to,
                   bool dropping);

/* The side, -1 or 1, on which rock is within `gap` units of touching the body; or 0. */
int terrain_rock_side(const World *world, const Climber *climber, float gap);

/*
 * Where the body is drawn. That is its centre, unless it stands with that beyond the edge of what
 * holds it: then it is the nearest point over that.
 */
Vec terrain_drawn_at(const World *world, const Climber *climber);

/* Whether it stands on its partner, and on nothing else. */
bool terrain_is_on_head(const World *world, const Climber *climber);
