/* The pilot at the far end of a link, where it has only the frames to go by. */
#pragma once

#include "solve/pilot.h"
#include "support/far_game.h"

enum { MANNER_COUNT = 3, LONGEST_STRETCH_TICKS = 15 * TICKS_PER_SECOND };

typedef struct {
    Pilot pilot;
    Keyboard *keyboard;
    int showing_ticks; /* that a press takes to show */
    unsigned held;
    int thrown_tick, run_tick; /* when it last pressed those */
    int sure_from;             /* the tick by which its last press has shown */
} FarPilot;

typedef struct {
    int tries, passes;
    int releases, clean_releases;
} PilotScore;

/* Zeroed but for its manner, which is one of MANNER_COUNT, and its way. */
FarPilot far_pilot_new(Keyboard *keyboard, FarLink link, int manner, int way);
const char *far_pilot_run_key(const FarPilot *player);
/* Presses keys in answer to a frame, which showed that world and that clock. */
void far_pilot_react(FarPilot *player, const World *seen, int clock);

/* Whether it would pass by rope in that manner, at the keyboard. */
bool far_pilot_has_a_try(const World *start, int manner, int way);
bool far_pilot_has_passed(const World *world, const World *start);
/* Adds a recorded try, as far as its first death or checkpoint. */
void pilot_score_add(PilotScore *score, Playback run, const Script *script);

/*
 * On a fake clock, over every other stretch of the campaign at which it has a try. It is given the
 * world that each frame was drawn from.
 */
PilotScore far_pilot_score(FarLink link, bool has_releases);
