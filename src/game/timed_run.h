/* A run of a whole world, or of the whole game, against one clock. */
#pragma once

#include "game/attempt.h"
#include "game/profile.h"

enum { WHOLE_GAME = 0 };

typedef struct {
    const Pack *pack;
    int chapter;       /* or WHOLE_GAME, which is all that need no gems. Both keep to the path. */
    int first, end;    /* indexes in the pack */
    int ticks, deaths; /* of the attempts that have ended, restarts included */
    bool is_fair;
} TimedRun;

TimedRun timed_run_start(const Pack *pack, int chapter);
/* The index of its level after that one, or `end`. */
int timed_run_next(const TimedRun *run, int index);
/* When an attempt is won or given up. */
void timed_run_add(TimedRun *run, const Attempt *attempt);
/* The best so far, or 0. It belongs to the revisions of all of its levels. */
int timed_run_best(const TimedRun *run, const Progress *progress);
void timed_run_finish(const TimedRun *run, Profile *profile);

/* Whether all of a world's path was ever won with no death between, against the clock or not. */
bool timed_run_is_flawless(const Pack *pack, int chapter, const Progress *progress);
/* After each step of any level, with its events. It gives the world that mark once it is earned. */
void timed_run_watch_for_flawless(Profile *profile, const Attempt *attempt, unsigned events);
