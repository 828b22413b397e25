/* A picture of a published level, for its author, with where people die on it. */
#pragma once

#include "arcade/guest.h"
#include "ui/scene.h"

void death_map_open(SceneStack *stack, Guest *guest, const Work *work);
