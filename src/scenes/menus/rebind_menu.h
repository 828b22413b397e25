/* Rebinding the keys. Each change is saved at once. */
#pragma once

#include "game/profile.h"
#include "ui/scene.h"

void rebind_menu_open(SceneStack *stack, Profile *profile, bool is_for_pad);
