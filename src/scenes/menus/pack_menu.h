/* Choosing among the packs in the player's data folder. */
#pragma once

#include "scenes/setup.h"
#include "store/pack_folder.h"

void pack_menu_open(SceneStack *stack, const PlaySetup *setup);
/* Opens a pack's level menu, and names any maps that were skipped. The pack must outlive it. */
void pack_menu_enter(SceneStack *stack, const PlaySetup *setup, const Pack *pack,
                     const PackReport *report);
