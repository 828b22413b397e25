/* The physics lab: plotting the jumps, tuning them, and playing with them. */
#pragma once

#include "scenes/setup.h"

/*
 * On leaving, the tuning is put in `printout` to be printed; with NULL nothing is exported. Both
 * tunings start as the command line's physics, unless `tuning` is given for the first.
 */
void lab_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout, const Tuning *tuning);
