/*
 * What a player who knows a level by heart makes of its screen. It works out where its keys should
 * have taken it, and when the screen says otherwise, it supposes that they landed on other ticks.
 */
#pragma once

#include "scenes/player_input.h"

enum { MOST_TRACKED_KEYS = 1024 };

typedef struct {
    World world;
    Controls controls;
    int next_key;
} Belief;

typedef struct {
    Event event;
    int tick; /* on the clock when it was typed */
    int late; /* the ticks after that on which it is thought to have landed */
} TrackedKey;

/* Zero it, and call tracker_start. */
typedef struct {
    Belief firm, now; /* the first is old enough to be doubted no more */
    int showing_ticks;
    TrackedKey keys[MOST_TRACKED_KEYS];
    int key_count;
    Spot seen[MOST_TRACKED_KEYS]; /* the hero's tile on each tick; zeroed if it was not seen */
} Tracker;

void tracker_start(Tracker *tracker, const World *start, bool has_releases, int showing_ticks);
void tracker_type(Tracker *tracker, const char *bytes, int clock);
/* The screen is 80 by 24, with no colour. Afterwards `now` is for the tick on its clock. */
void tracker_look(Tracker *tracker, const char *screen, int clock);
