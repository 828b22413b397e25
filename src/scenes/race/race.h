/* The race that is always on: one round after another, with the standings between them. */
#pragma once

#include "scenes/setup.h"

void race_open(SceneStack *stack, const PlaySetup *setup);
