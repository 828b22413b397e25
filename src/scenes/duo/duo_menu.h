/* The ways to play the levels for two: alone, side by side, or with another guest. */
#pragma once

#include "scenes/setup.h"

void duo_menu_open(SceneStack *stack, const PlaySetup *setup);
