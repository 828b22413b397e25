/* Following another guest live. It draws their world afresh, at the watcher's own size and look. */
#pragma once

#include "scenes/setup.h"

/* With an empty name, it follows whoever is playing. */
void watch_open(SceneStack *stack, const PlaySetup *setup, const char *name);
