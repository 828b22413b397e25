/* The keys in force, and what the things on the screen are. */
#ifndef GRAPNEL_SCENES_HELP_H
#define GRAPNEL_SCENES_HELP_H

#include "scenes/app.h"

void help_open(App *app);

#endif
