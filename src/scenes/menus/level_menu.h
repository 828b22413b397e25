/* Choosing a level from the campaign or from the player's own maps, with the progress of each. */
#ifndef GRAPNEL_SCENES_MENUS_LEVEL_MENU_H
#define GRAPNEL_SCENES_MENUS_LEVEL_MENU_H

#include "scenes/play/play.h"

void level_menu_open(SceneStack *stack, const PlaySetup *setup);

#endif
