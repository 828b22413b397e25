/* The title menu. */
#pragma once

#include "scenes/setup.h"

/* `printout` is for the lab's exports, and is NULL for a guest. */
void title_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout);
