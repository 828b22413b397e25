/* One player's run at one level: its rules and its recording. */
#pragma once

#include "game/settings.h"
#include "run/timeline.h"
#include "store/pack.h"

/* One more pause than this within so many ticks of play makes a run practice. */
enum { FAIR_PAUSES = 3, PAUSE_SPELL_TICKS = 10 * TICKS_PER_SECOND };

/* It points into itself, so it must not be moved. */
typedef struct {
    PackLevel played;
    const Settings *settings; /* for the assists; or NULL, where there are none */
    Rules rules;
    int extra_jumps, harm; /* the assists that its tuning has */
    Timeline timeline;
    RunKind kind;
    int pause_ticks[FAIR_PAUSES]; /* of the latest pauses, oldest first; 0 for none */
    int resumed_tick;             /* or 0 */
    bool begun;                   /* a key has been pressed since it started or was resumed */
} Attempt;

/* Copies the level. */
void attempt_start(Attempt *attempt, const PackLevel *level, const Rules *rules,
                   const Settings *settings);
void attempt_free(Attempt *attempt);
void attempt_restart(Attempt *attempt);
/* Carries on from a tick of a recorded run. */
void attempt_resume(Attempt *attempt, const Script *script, int tick, RunKind kind);

/* One tick. Returns its events. */
unsigned attempt_step(Attempt *attempt, TeamActions actions);
/* For a pause of the player's own. Returns whether it has made the run practice. */
bool attempt_pause(Attempt *attempt);
/* Leaving is a pause too, and one that Continue forgets, so it may not follow Continue closely. */
void attempt_leave(Attempt *attempt);
void attempt_rewind(Attempt *attempt, int ticks);
/* Drops what came after that tick, and leaves the run as fair as it was. */
void attempt_take_back(Attempt *attempt, int tick);
void attempt_switch(Attempt *attempt, Preset preset);
/* After the settings may have changed. */
void attempt_take_assists(Attempt *attempt);
/* The run so far, as a replay's text. */
Buffer attempt_replay(Attempt *attempt);
/* The same, but with another name for its level than the MAP that opens it. */
Buffer attempt_replay_as(Attempt *attempt, const char *played_as);

static inline const Level *attempt_level(const Attempt *attempt)
{
    return &attempt->played.level;
}

static inline Preset attempt_preset(const Attempt *attempt)
{
    return level_preset(attempt_level(attempt), &attempt->rules);
}

static inline const World *attempt_world(const Attempt *attempt)
{
    return &attempt->timeline.now.world;
}
