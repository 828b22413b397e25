/* What the title has no room for. */
#pragma once

#include "scenes/setup.h"

/* `printout` is as for lab_open. */
void more_menu_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout);
/* The host's message and rules, if there are any. */
void more_menu_tell_rules(SceneStack *stack, const HouseRules *rules);
/* The packs that an arcade serves. With only one, it goes straight to that. */
void more_menu_open_packs(SceneStack *stack, const PlaySetup *setup);
