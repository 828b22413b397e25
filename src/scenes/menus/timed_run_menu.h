/* Choosing a chapter, or the whole game, to run against one clock. */
#pragma once

#include "scenes/setup.h"

void timed_run_menu_open(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int chapter);
