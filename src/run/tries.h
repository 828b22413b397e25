/*
 * All of a player's tries at a level, to be shown at once. A run is cut into segments, each from a
 * checkpoint to the next one or to a death, and the tries from one checkpoint set off together.
 */
#pragma once

#include "run/ghost.h"

enum { MAX_TRIES = 200, LONGEST_TRY_TICKS = 30 * TICKS_PER_SECOND };

/* Zeroed, it is empty. */
typedef struct {
    int count;  /* of segments */
    int failed; /* tries: those segments that end in a death or a restart */
    Ghost ghosts[MAX_TRIES];
    int checkpoints[MAX_TRIES]; /* that each sets off from */
} Tries;

/* Adds the segments of a run as far as `ticks`. Of a run that wins, only those that end in death.
 */
void tries_add(Tries *tries, const Map *map, const Script *recorded, int ticks);
void tries_free(Tries *tries);

/* Plays a winning run with its deaths cut out. */
typedef struct {
    const Script *script;
    Playback playback;
    int try_tick; /* since the tries from its checkpoint set off */
} Rerun;

Rerun rerun_start(const Map *map, const Script *recorded);
/* False once it has won. */
bool rerun_step(Rerun *rerun);
