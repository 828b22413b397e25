/* The settings screen. Each change is saved at once. */
#ifndef GRAPNEL_SCENES_MENUS_SETTINGS_MENU_H
#define GRAPNEL_SCENES_MENUS_SETTINGS_MENU_H

#include "game/profile.h"
#include "input/controls.h"
#include "ui/scene.h"

void settings_menu_open(SceneStack *stack, Profile *profile, const Controls *controls);

#endif
