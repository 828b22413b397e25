/* The settings screen. Each change is saved at once. */
#pragma once

#include "game/profile.h"
#include "input/controls.h"
#include "ui/scene.h"

void settings_menu_open(SceneStack *stack, Profile *profile, const Controls *controls);
