/* The title menu, and the ending. */
#ifndef GRAPNEL_SCENES_TITLE_H
#define GRAPNEL_SCENES_TITLE_H

#include "scenes/app.h"

void title_open(App *app);
/* Leaving it closes `parent` too. */
void title_open_ending(App *app, Scene *parent);

#endif
