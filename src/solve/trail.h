/* Where a route is on each of its ticks, so that another run can be measured against it. */
#pragma once

#include "run/script.h"
#include "solve/heuristic.h"

typedef struct {
    Vec at;
    Actions actions; /* that brought it there */
    bool has_open_gate;
    int errands; /* see trail_errands */
} Footprint;

typedef struct {
    Footprint *prints;
    int ticks;
} Trail;

/* Its waypoints are those of that heuristic. The caller frees its prints. */
Trail trail_of(const World *start, const Script *route, const Heuristic *heuristic);

/* How much is done that a run cannot get on without: its waypoints, and the bird's flight. */
static inline int trail_errands(const World *world, int waypoint)
{
    return waypoint + world->flight.ticks;
}

bool trail_has_open_gate(const World *world);
/* The tick between those two at which it is nearest to that place, with no more errands done. */
int trail_nearest(const Trail *trail, Vec at, int errands, int first, int last);
