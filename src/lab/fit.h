/* Finding the tunables that give a jump of a wanted height, time and length. */
#pragma once

#include "lab/track.h"

/* Of a full jump from a full run. A figure of 0 is left as it is, as far as the others allow. */
typedef struct {
    float apex, distance;
    int air_ticks;
} FitRequest;

/*
 * Changes only what sizes that kind of jump, and run_speed. Every try is measured by the real step,
 * with the tuning's assists. False if the request cannot be met, and the tuning is then the
 * nearest.
 */
bool fit_jump(Tuning *tuning, FitRequest request);
/* It takes more than twice as long to come down as to go up. */
bool jump_is_lopsided(JumpFigures figures);
