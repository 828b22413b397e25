/* The way into an arcade's workshop. */
#pragma once

#include "scenes/setup.h"

void workshop_menu_open(SceneStack *stack, const PlaySetup *setup);
/* Plays that level; or if it is the guest's own, opens its page. */
bool workshop_menu_open_code(SceneStack *stack, const PlaySetup *setup, const char *code,
                             Message *why);
