/* Following another guest live. It draws their world afresh, at the watcher's own size and look. */
#pragma once

#include "scenes/setup.h"

/* With an empty name, it follows whoever is playing. A name that no player has may be a room's. */
void watch_open(SceneStack *stack, const PlaySetup *setup, const char *name);

void watch_open_room(SceneStack *stack, const PlaySetup *setup, const char *room);
