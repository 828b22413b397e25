/* The way into an arcade's workshop. */
#pragma once

#include "scenes/setup.h"

void workshop_menu_open(SceneStack *stack, const PlaySetup *setup);
/* Plays that level; or for its author, any draft of it that is not listed yet. */
bool workshop_menu_open_code(SceneStack *stack, const PlaySetup *setup, const char *code,
                             Message *why);
