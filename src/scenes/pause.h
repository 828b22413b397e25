/* The pause menu. */
#ifndef GRAPNEL_SCENES_PAUSE_H
#define GRAPNEL_SCENES_PAUSE_H

#include "scenes/play.h"

void pause_open(App *app, Play *play);

#endif
