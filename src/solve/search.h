/*
 * One best-first search with the real step. A state's cost is its distance to go, plus a toll that
 * rises each time its neighbourhood is entered, so dead ends fill up and the search moves on.
 */
#pragma once

#include "solve/hash_counter.h"
#include "solve/heap.h"
#include "solve/heuristic.h"
#include "solve/moves.h"

typedef enum { SEARCH_GOING, SEARCH_FOUND, SEARCH_EXHAUSTED, SEARCH_FULL } SearchStatus;

typedef struct {
    MoveSet moves;
    float grain; /* states within about this many units of each other are merged */
    int toll;    /* in sixteenths of a unit */
    int most_nodes;
    /* Units of distance that a tick is worth, less 1. More finds a faster route, slowly. */
    int haste;
    bool all_gems;    /* and the secret */
    const bool *ends; /* for each checkpoint, whether to reach it is to win; or NULL */
    bool (*is_far_enough)(const void *context, const World *world); /* likewise; or NULL */
    int (*distance)(const void *context,
                    const World *world); /* in place of the heuristic's; or NULL */
    const void *context;
    int first_waypoint; /* those before it have been passed */
} SearchPlan;

/* What any search so far has reached. */
typedef struct {
    uint8_t *cells; /* for each cell of the map, whether the body has been in it */
    long states;
    int least_cost;
    int waypoints_reached; /* at the nearest */
    Vec nearest;
} Coverage;

typedef struct SearchNode SearchNode;

typedef struct {
    SearchPlan plan;
    Heuristic *heuristic;
    Coverage *coverage;
    SearchNode *nodes;
    size_t node_count, node_capacity;
    SearchState *states; /* kept for some nodes; the others are played again from those */
    size_t state_count;
    Heap open;
    HashCounter seen, visits;
    uint16_t *last_waypoints; /* for each cell, 1 + the last waypoint made for in it; or 0 */
    int last_waypoint;        /* the last waypoint made for anywhere */
    int idle_steps;           /* since the search for that came to a new cell */
    int winner;
} Search;

void search_start(Search *search, const SearchPlan *plan, const SearchState *start,
                  Heuristic *heuristic, Coverage *coverage);
void search_free(Search *search);
/* Expands the most promising state. */
SearchStatus search_step(Search *search);
/* Once found: the choices in order, to be freed; and the script that they come to. */
uint8_t *search_choices(const Search *search, size_t *count);
Script search_route(const Search *search);
