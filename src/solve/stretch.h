/* A route cut at its checkpoints, and its swings counted. */
#pragma once

#include "solve/forgiveness.h"

enum { SHORT_SWING_TICKS = 10 };

/* From the start or a checkpoint to the next checkpoint, or to the exit. */
typedef struct {
    World start; /* as a player would come back to it, and the same whatever the route */
    int first_tick, end_tick;   /* of the route */
    int way;                    /* in which it ends: -1 or 1 */
    bool ends[MAX_CHECKPOINTS]; /* those that come after it */
    bool uses_rope;             /* on the route */

    /* The rest is for whoever rates it. */
    bool needs_rope, is_passed_blind;
    bool has_way_on; /* some route has been found from its checkpoint */
    bool is_trap;    /* no way on was found for a player who comes back to its checkpoint */
    int forgiveness; /* in percent */
    Spot deadliest;  /* where most was lost, if anything was */
} Stretch;

/* From where that world would come back to. Its `ends` are for the caller to fill. */
Stretch stretch_from(const World *world, int way);
/* The route must win. The caller frees them. */
Stretch *stretches_of(const World *start, const Script *route, int *count);

static inline bool stretch_is_passed(const Stretch *stretch, const World *world)
{
    return world->won || (world->checkpoint != NO_CHECKPOINT && stretch->ends[world->checkpoint]);
}

/* Takes that for its forgiveness, unless a kinder route has been judged. */
void stretch_keep_kinder(Stretch *stretch, Forgiveness forgiveness);

/* A swing lasts from the hook's bite until it is let go, or bites again. */
typedef struct {
    int count, short_count, median_ticks;
} Swings;

Swings swings_of(const World *start, const Script *route);
