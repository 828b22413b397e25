/* Showing a stuck player the way on from their last checkpoint. */
#pragma once

#include "game/attempt.h"
#include "ui/scene.h"

/* The attempt must outlive the scene. */
void route_hint_open(SceneStack *stack, const Attempt *attempt, const char *arcade);
