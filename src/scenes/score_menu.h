/* A host's scoreboard: each level's table, and watching or racing a record. */
#ifndef GRAPNEL_SCENES_SCORE_MENU_H
#define GRAPNEL_SCENES_SCORE_MENU_H

#include "scenes/app.h"

void score_menu_open(App *app);

#endif
