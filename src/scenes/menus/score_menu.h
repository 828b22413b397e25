/* An arcade's scoreboard: each level's table, and watching or racing a record. */
#ifndef GRAPNEL_SCENES_MENUS_SCORE_MENU_H
#define GRAPNEL_SCENES_MENUS_SCORE_MENU_H

#include "scenes/play/play.h"

void score_menu_open(SceneStack *stack, const PlaySetup *setup);

#endif
