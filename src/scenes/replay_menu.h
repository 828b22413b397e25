/* Choosing one of the player's own replays to watch. */
#ifndef GRAPNEL_SCENES_REPLAY_MENU_H
#define GRAPNEL_SCENES_REPLAY_MENU_H

#include "scenes/app.h"

void replay_menu_open(App *app);

#endif
