/* What this terminal can do: each event as it arrives, the repeat timing, and advice. */
#pragma once

#include "input/controls.h"
#include "ui/scene.h"

void terminal_test_open(SceneStack *stack, const Controls *controls);
