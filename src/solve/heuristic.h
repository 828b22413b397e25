/*
 * The solver's sense of direction: what to fetch next, and how far off it is for something that
 * could fly. It knows nothing of jumps, so it only orders the search.
 */
#pragma once

#include "core/world.h"

enum { CACHED_FIELDS = 64 };

typedef struct {
    Spot spot;
    int turn; /* the order is by this, and then by the distance */
    int from_start;
} Waypoint;

typedef struct {
    const Map *map;
    /* The keys, the pull rings, and perhaps the gems. The goal comes after them. */
    Waypoint *waypoints;
    int waypoint_count;
    int field_count;
    struct {
        int waypoint;
        int *distances;
        int passing_tick;    /* at which the bird is nearest to it */
    } fields[CACHED_FIELDS]; /* a cache */
} Heuristic;

/* The waypoints start in order of their distance from the start. */
void heuristic_init(Heuristic *heuristic, const World *start, bool all_gems);
void heuristic_free(Heuristic *heuristic);
/*
 * For a search that cannot get to the waypoint `missed`. For each cell of the map, `last_waypoints`
 * has one more than the last waypoint that the body was making for there, or 0. Moves each waypoint
 * that was left behind to before the one that led away from it. Returns false, and moves none, if
 * the missed one was not left behind.
 */
bool heuristic_reorder(Heuristic *heuristic, int missed, const uint16_t *last_waypoints);
/* Puts back an order that was copied from `waypoints`. */
void heuristic_set_order(Heuristic *heuristic, const Waypoint *order);
/* The first waypoint, from `waypoint` on, that this world has not reached; waypoint_count for the
 * goal. */
int heuristic_next(const Heuristic *heuristic, const World *world, int waypoint);
/* In units. For two climbers, it is the sum of theirs. */
int heuristic_distance(Heuristic *heuristic, int waypoint, const World *world);
