/* The count of three, over a level that may not be played yet. */
#pragma once

#include "ui/scene.h"

/* It closes itself at that time by the wall clock, which must last as long. */
void countdown_open(SceneStack *stack, const int64_t *start_ms);
