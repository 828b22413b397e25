/* Measuring a tuning's jump and swing, by running the real step. */
#pragma once

#include "core/world.h"

enum { LONGEST_TRACK_TICKS = 120 * TICKS_PER_SECOND, HELD_THROUGHOUT = LONGEST_TRACK_TICKS };

/* Where the body is after each tick, from where it started, with y upward. */
typedef struct {
    Vec *points;
    float *rise_speeds;
    int count;
    bool landed; /* within LONGEST_TRACK_TICKS */
} Track;

typedef struct {
    float apex, distance;
    int apex_tick, air_ticks;
    bool landed;
} JumpFigures;

/* From a full run on level ground, with Jump held for that many ticks. */
Track track_of_jump(const Tuning *tuning, int held_ticks);
/* From rest, for four seconds. It is measured from the anchor. */
Track track_of_swing(const Tuning *tuning);
void track_free(Track *track);

JumpFigures track_figures(const Track *track);
JumpFigures jump_figures(const Tuning *tuning, int held_ticks);

/* Whether it takes that long from floors at all depths, though floats round differently at each. */
bool jump_is_steady(const Tuning *tuning, int air_ticks);
