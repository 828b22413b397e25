/* The ways from a menu into a pack's level. */
#pragma once

#include "scenes/play/play.h"

/* NULL, with a notice, if its map has faults. */
Play *start_level(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int index);
/* Continue: the saved run, paused, or else the campaign's first level not yet won. */
void start_saved_run(SceneStack *stack, const PlaySetup *setup);
