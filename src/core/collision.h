/* Moving the body: y and then x, nudged one unit out of whatever it meets. */
#pragma once

#include "core/world.h"

/* The axes on which a move was stopped. */
typedef struct {
    bool x, y;
} Contact;

/* Moves by any distance, meeting everything on the way. Leaves the speed alone. */
Contact collision_move(World *world, Climber *climber, Vec by, bool dropping);
/* Moves along one axis to a coordinate at most a cell away. True if it was stopped. */
bool collision_slide(World *world, Climber *climber, Axis axis, float to, bool dropping);
/* Finds out whether the body is on the ground, and settles it there. */
void collision_probe_ground(World *world, Climber *climber, bool dropping);
