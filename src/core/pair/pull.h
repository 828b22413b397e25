/* The tether's pull. Each body first moves by its own rules, and is then drawn back to its length.
 */
#pragma once

#include "core/world.h"

/* How things stood before the bodies moved, in the order of the world's climbers. */
typedef struct {
    Body bodies[MAX_CLIMBERS];
    Rope ropes[MAX_CLIMBERS];
    Rope tether;
} PullStart;

PullStart pull_start(const World *world);
/* The units that one who stands, and has not dug in, is dragged sideways this tick. */
float pull_drag(const World *world, const Climber *climber);
/* Once both have moved. */
void pull_tether(World *world, const PullStart *start, const Actions *actions);
