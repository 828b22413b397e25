/* A run of a whole world, or of the whole game, against one clock. */
#pragma once

#include "game/attempt.h"
#include "game/profile.h"

enum { WHOLE_GAME = 0 };

typedef struct {
    const Pack *pack;
    int chapter;       /* or WHOLE_GAME, which is all the levels that need no gems */
    int first, end;    /* indexes in the pack */
    int ticks, deaths; /* of the attempts that have ended, restarts included */
    bool is_fair;
} TimedRun;

TimedRun timed_run_start(const Pack *pack, int chapter);
/* When an attempt is won or given up. */
void timed_run_add(TimedRun *run, const Attempt *attempt);
/* The best so far, or 0. It belongs to the revisions of all of its levels. */
int timed_run_best(const TimedRun *run, const Progress *progress);
void timed_run_finish(const TimedRun *run, Profile *profile);
