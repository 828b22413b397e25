/* What this terminal can do: each event as it arrives, the repeat timing, and advice. */
#ifndef GRAPNEL_SCENES_MENUS_TERMINAL_TEST_H
#define GRAPNEL_SCENES_MENUS_TERMINAL_TEST_H

#include "input/controls.h"
#include "ui/scene.h"

void terminal_test_open(SceneStack *stack, const Controls *controls);

#endif
