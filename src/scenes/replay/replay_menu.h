/* Choosing one of the player's own replays to watch. */
#ifndef GRAPNEL_SCENES_REPLAY_REPLAY_MENU_H
#define GRAPNEL_SCENES_REPLAY_REPLAY_MENU_H

#include "scenes/play/play.h"

void replay_menu_open(SceneStack *stack, const PlaySetup *setup);

#endif
