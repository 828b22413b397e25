/*
 * Finds a script that wins, by searches that grow finer until one succeeds. It runs in slices and
 * has no clock. It merges nearby states, so giving up never proves that there is no route.
 */
#pragma once

#include "base/buffer.h"
#include "solve/search.h"

typedef enum { SOLVER_WORKING, SOLVER_FOUND, SOLVER_GAVE_UP } SolverStatus;

typedef struct {
    bool human, all_gems;
    bool together;        /* two climbers need not take turns */
    const MoveSet *moves; /* NULL for plain actions */
    int haste;            /* these two are as in SearchPlan */
    const bool *ends;
} SolverOptions;

/* It points into itself, so it is made and freed only by the two functions below. */
typedef struct {
    SolverOptions options;
    SolverStatus status;
    SearchState start;
    Heuristic heuristic;
    Coverage coverage;
    Coverage furthest; /* with the best order of the waypoints so far */
    Waypoint *best_order;
    Search search;
    int stage;
    int reorders; /* in this stage */
    bool ran_out_of_room;
    bool is_walled_off; /* so it gave up at once */
    Spot walled_off;
    Script route;
} Solver;

Solver *solver_new(const SearchState *start, SolverOptions options);
void solver_free(Solver *solver);
/* Expands up to that many states, which take some tens of microseconds each. */
SolverStatus solver_run(Solver *solver, int states);
/* In place of the file's line for row 0, for places that are given as the editor counts them. */
enum { IN_CELLS = 0 };
/* One sentence on how far it has got. `first_line` is the file's line for row 0. */
void solver_describe(const Solver *solver, int first_line, Buffer *out);
