/* The one loop: wait, run the ticks that are due, hand over the events, draw, and save. */
#pragma once

#include "scenes/keyboard_advice.h"

typedef struct {
    bool failed; /* the terminal could not be used, and that has been reported */
    bool idle;
    bool is_cut_off; /* the terminal has gone */
    KeyboardAdvice advice;
    int signal; /* that ended it, or 0 */
} LoopEnd;

/*
 * Runs until the last scene closes, a signal ends it, or a guest has been idle for too long.
 * It then closes the scenes, saves, and hands the terminal back.
 */
LoopEnd loop_run(SceneStack *scenes, const PlaySetup *setup);
