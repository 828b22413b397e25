/* Choosing a level of a pack, with the progress of each. */
#pragma once

#include "scenes/setup.h"

/* The campaign, and then the player's own maps. */
void level_menu_open(SceneStack *stack, const PlaySetup *setup);
/* The pack must have a level, and must outlive the menu. */
void level_menu_open_pack(SceneStack *stack, const PlaySetup *setup, const Pack *pack);
