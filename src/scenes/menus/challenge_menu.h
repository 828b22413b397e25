/* Racing a run code. */
#pragma once

#include "format/run_code.h"
#include "scenes/setup.h"

bool challenge_menu_opens_on(const Event *event);
/* It gathers the rest of a paste that has begun with that event, and races the code in it. */
void challenge_menu_open(SceneStack *stack, const PlaySetup *setup, const Event *first);
/* For a code whose level and ghost have been found. */
void challenge_race(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                    const Script *ghost);
