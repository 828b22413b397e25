/*
 * A run that can be recorded, rewound and sought in. It keeps the script, and snapshots of the
 * latest 35 seconds; anything older is played again from the start.
 */
#pragma once

#include "run/playback.h"

enum { TIMELINE_SNAPSHOTS = 8, SNAPSHOT_TICKS = 5 * TICKS_PER_SECOND };

/* Its script begins by spelling out the tuning, so it stands alone. */
typedef struct {
    Script script;
    Playback start, now;
    Playback snapshots[TIMELINE_SNAPSHOTS];
} Timeline;

/* An empty run. */
void timeline_start(Timeline *timeline, const Map *map, const Tuning *tuning);
/* A copy of a recorded run, at its first tick. */
void timeline_load(Timeline *timeline, const Map *map, const Script *script);
void timeline_free(Timeline *timeline);

/* Plays the next recorded tick. False at the end. */
bool timeline_advance(Timeline *timeline);
/* Goes to a tick, or as near to it as the run goes. */
void timeline_seek(Timeline *timeline, int tick);
/* These two write at the present tick, and drop whatever came after it. */
unsigned timeline_record(Timeline *timeline, TeamActions actions);
void timeline_retune(Timeline *timeline, const Tuning *tuning);
/* Drops whatever comes after the present tick. */
void timeline_cut(Timeline *timeline);
