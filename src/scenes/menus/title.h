/* The title menu. */
#ifndef GRAPNEL_SCENES_MENUS_TITLE_H
#define GRAPNEL_SCENES_MENUS_TITLE_H

#include "scenes/play/play.h"

/* `printout` is for the lab's exports, and is NULL for a guest. */
void title_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout);

#endif
