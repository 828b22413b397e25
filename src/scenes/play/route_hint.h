/* Showing a stuck player the way on from their last checkpoint. */
#ifndef GRAPNEL_SCENES_PLAY_ROUTE_HINT_H
#define GRAPNEL_SCENES_PLAY_ROUTE_HINT_H

#include "game/attempt.h"
#include "ui/scene.h"

/* The attempt must outlive the scene. */
void route_hint_open(SceneStack *stack, const Attempt *attempt);

#endif
