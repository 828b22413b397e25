/*
 * How often a route survives when its key changes are each shifted by up to 100 ms. A player finds
 * their feet at every landing, so the route is judged a leap at a time. Each leap is first retimed
 * to leave as much room as it can, since the solver's own takes off from the very edge.
 */
#pragma once

#include "run/playback.h"

typedef struct {
    float survival; /* from 0 to 1: that of all its leaps, multiplied */
    Spot deadliest; /* a place of death in the leap that lost the most */
} Forgiveness;

/*
 * Judges the leaps of a route that are under way between those ticks, which count from its start.
 * It stops as soon as the survival has fallen below `to_beat`.
 */
Forgiveness forgiveness_of(const World *start, const Script *route, int first_tick, int last_tick,
                           float to_beat);
/* For a route that leaves room already, and so needs no retiming. It is far quicker. */
Forgiveness forgiveness_as_played(const World *start, const Script *route);
