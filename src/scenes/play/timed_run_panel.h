/* The end of a timed run. One of the whole game leads on to the ending. */
#pragma once

#include "game/timed_run.h"
#include "scenes/play/request.h"
#include "ui/scene.h"

/* `best_ticks` is from before this run. */
void timed_run_panel_open(SceneStack *stack, const TimedRun *run, int best_ticks,
                          PlayRequest *request);
