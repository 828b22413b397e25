/* Rebinding the keys. Each change is saved at once. */
#ifndef GRAPNEL_SCENES_MENUS_REBIND_MENU_H
#define GRAPNEL_SCENES_MENUS_REBIND_MENU_H

#include "game/profile.h"
#include "ui/scene.h"

void rebind_menu_open(SceneStack *stack, Profile *profile);

#endif
