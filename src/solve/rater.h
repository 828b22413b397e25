/* What a level asks of a player, measured with the real step. It runs in slices, with no clock. */
#pragma once

#include "solve/solver.h"
#include "solve/stretch.h"

/* Of the search for a way through one stretch with no rope. */
enum { ROPELESS_STATES = 2500 };

typedef struct {
    bool winnable; /* without it, nothing else is known */
    bool without_releases, needs_rope;
    bool is_for_two, needs_partner;
    Script route;                 /* the fastest that was found for human fingers */
    int par_ticks;                /* of that route */
    Swings swings;                /* on that route */
    int blind_wins, turning_wins; /* of BLIND_RHYTHMS */
    int forgiveness;              /* of the least forgiving stretch */
    Stretch *stretches;
    int stretch_count;
} Rating;

typedef enum {
    RATER_ROUTE,
    RATER_KEYS,
    RATER_ALONE,
    RATER_ROPE,
    RATER_BLIND,
    RATER_FORGIVENESS,
    RATER_RETURN,
    RATER_DONE
} RaterStage;

typedef struct {
    World start;
    Rating rating;
    RaterStage stage;
    int item;       /* within the stage */
    Solver *solver; /* the search that is under way, or NULL. If no route is found, the last one. */
    int states_left;
    int kind_enough; /* a forgiveness beyond which no kinder route is looked for: 100 at first */
    /* It skips what each stretch needs, and the straight rhythms where the route turns back. */
    bool is_brief;
    MoveSet moves;
} Rater;

/* A quarter more than the route takes, in whole seconds. */
int rater_par_ticks(const Script *route);

Rater *rater_new(const World *start);
void rater_free(Rater *rater);
/* Takes a route that wins, and looks for no other, nor for one without key releases. */
void rater_take_route(Rater *rater, const Script *route);
/* Does a slice of the work. False once it is done. */
bool rater_run(Rater *rater);
/* How much of the present stage is done. */
int rater_stage_percent(const Rater *rater);
