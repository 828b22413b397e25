/* The physics lab: plotting the jumps, and playing with them. */
#ifndef GRAPNEL_SCENES_LAB_H
#define GRAPNEL_SCENES_LAB_H

#include "scenes/app.h"

void lab_open(App *app);

#endif
