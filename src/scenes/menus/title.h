/* The title menu. */
#pragma once

#include "scenes/play/play.h"

/* `printout` is for the lab's exports, and is NULL for a guest. */
void title_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout);
