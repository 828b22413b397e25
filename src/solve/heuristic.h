/*
 * The solver's sense of direction: what to fetch next, and how far off it is for something that
 * could fly. It knows nothing of jumps, so it only orders the search.
 */
#pragma once

#include "core/world.h"

enum { CACHED_FIELDS = 64 };

typedef struct {
    Spot spot;
    int from_start;
} Waypoint;

typedef struct {
    const Map *map;
    Waypoint *waypoints; /* the keys, and perhaps the gems; the goal comes after them */
    int waypoint_count;
    int field_count;
    struct {
        int waypoint;
        int *distances;
    } fields[CACHED_FIELDS]; /* a cache */
} Heuristic;

/* The waypoints start in order of their distance from the start. */
void heuristic_init(Heuristic *heuristic, const World *start, bool all_gems);
void heuristic_free(Heuristic *heuristic);
/* Gives one waypoint another place in the order. */
void heuristic_reorder(Heuristic *heuristic, int from, int to);
/* The first waypoint, from `waypoint` on, that this world has not reached; waypoint_count for the
 * goal. */
int heuristic_next(const Heuristic *heuristic, const World *world, int waypoint);
/* In units. */
int heuristic_distance(Heuristic *heuristic, int waypoint, Vec at);
