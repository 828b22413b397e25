/* One player's run at one level: its rules and its recording. */
#ifndef GRAPNEL_SCENES_ATTEMPT_H
#define GRAPNEL_SCENES_ATTEMPT_H

#include "run/timeline.h"
#include "scenes/app.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Level level;
    char id[LEVEL_ID_SIZE];    /* the MAP that it was opened as */
    char key[RECORD_KEY_SIZE]; /* that its progress is kept under */
    int index;                 /* in the campaign, or -1 */
    bool trial;                /* nothing is saved */
    bool borrowed;             /* from a replay, so it is not the run that Continue goes back to */
    Rules rules;
    int extra_jumps, harm; /* the assists that its tuning has */
    Timeline timeline;
    RunKind kind;
    bool begun;     /* a key has been pressed since it started or was resumed */
    int best_ticks; /* before this run */
} Attempt;

/* Copies the level. */
void attempt_start(Attempt *attempt, const App *app, const Level *level, const char *id);
void attempt_free(Attempt *attempt);
void attempt_restart(Attempt *attempt, const App *app);
/* Carries on from a tick of a recorded run. */
void attempt_resume(Attempt *attempt, const Script *script, int tick, RunKind kind);

/* One tick. Returns its events. */
unsigned attempt_step(Attempt *attempt, const App *app, Actions actions);
void attempt_rewind(Attempt *attempt, int ticks);
void attempt_switch(Attempt *attempt, const App *app, Preset preset);
/* After the settings may have changed. */
void attempt_take_assists(Attempt *attempt, const App *app);
/* The run so far, as a replay's text. */
Buffer attempt_replay(Attempt *attempt);

/* The key for a level's progress: its name if it is shipped, or else a hash of how it plays. */
void attempt_key(const Level *level, const char *id, char key[RECORD_KEY_SIZE]);

static inline const World *attempt_world(const Attempt *attempt)
{
    return &attempt->timeline.now.world;
}

#endif
