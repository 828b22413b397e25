/* Choosing one of the player's own replays to watch. */
#pragma once

#include "scenes/setup.h"

void replay_menu_open(SceneStack *stack, const PlaySetup *setup);
