/* The settings screen. Each change is saved at once. */
#pragma once

#include "scenes/setup.h"

void settings_menu_open(SceneStack *stack, const PlaySetup *setup);
