/* Every gamepad that SDL knows, read as one. */
#pragma once

#include "input/pad.h"

/* Starts or stops watching for them. */
void gamepads_enable(bool is_wanted);
/* It also takes in those that have been plugged in or pulled out. */
PadState gamepads_read(PadState *second);
/* For a set of WorldEvent. Only the pad that was last touched rumbles. */
void gamepads_rumble(unsigned events);
