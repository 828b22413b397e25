/*
 * What is saved of an attempt: progress, replays, a guest's scores, and the run to continue. These
 * functions only hand it to the profile, which writes it later.
 */
#pragma once

#include "game/attempt.h"
#include "game/profile.h"

/* After each step, with its events. */
void autosave_after_step(Profile *profile, Attempt *attempt, unsigned events);
/* The run can then be watched, and continued. */
void autosave_on_leaving(Profile *profile, Attempt *attempt);
/* The run can then only be watched. */
void autosave_on_restart(Profile *profile, Attempt *attempt);
