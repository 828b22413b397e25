/* Choosing a level from the campaign or from the player's own maps, with the progress of each. */
#pragma once

#include "scenes/play/play.h"

void level_menu_open(SceneStack *stack, const PlaySetup *setup);
