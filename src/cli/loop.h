/* The one loop: wait, run the ticks that are due, hand over the events, draw, and save. */
#pragma once

#include "game/profile.h"
#include "input/controls.h"
#include "scenes/keyboard_advice.h"
#include "ui/scene.h"

typedef struct {
    bool failed; /* the terminal could not be used, and that has been reported */
    bool idle;
    bool is_cut_off; /* the terminal has gone */
    KeyboardAdvice advice;
    int signal; /* that ended it, or 0 */
} LoopEnd;

/*
 * Runs until the last scene closes, a signal ends it, or, unless `idle_seconds` is 0, no key has
 * come for that long. It then closes the scenes, saves, and hands the terminal back.
 */
LoopEnd loop_run(SceneStack *scenes, Profile *profile, Controls *controls, int idle_seconds);
