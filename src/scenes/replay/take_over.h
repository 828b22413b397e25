/* Watching a replay that the player may take over at any moment, as practice. */
#pragma once

#include "scenes/play/play.h"

/* `recording` is for a run that takes over, and may be NULL. */
void take_over_watch(SceneStack *stack, const PlaySetup *setup, const Replay *replay,
                     Recording *recording);
/* Shows a notice if the file cannot be watched. */
void take_over_watch_file(SceneStack *stack, const PlaySetup *setup, const Path *path);
