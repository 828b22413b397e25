/* The screen after a win, and the ending after the last one. */
#ifndef GRAPNEL_SCENES_FINISH_H
#define GRAPNEL_SCENES_FINISH_H

#include "scenes/play.h"

void finish_open(App *app, Play *play);

#endif
