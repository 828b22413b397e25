/* The physics lab: plotting the jumps, and playing with them. */
#pragma once

#include "scenes/play/play.h"

/* An export is saved, and put in `printout` to be printed at the end. With NULL there is none. */
void lab_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout);
