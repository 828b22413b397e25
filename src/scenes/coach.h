/* Showing a stuck player the way on from their last checkpoint. */
#ifndef GRAPNEL_SCENES_COACH_H
#define GRAPNEL_SCENES_COACH_H

#include "scenes/attempt.h"

/* The attempt must outlive the scene, and is not changed. */
void coach_open(App *app, const Attempt *attempt);

#endif
