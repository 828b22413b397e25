/* The ways into a room: by its name, or from the list. */
#pragma once

#include "scenes/setup.h"

void rooms_menu_open(SceneStack *stack, const PlaySetup *setup);
