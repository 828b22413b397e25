/* Choosing the difficulty and the seed of a generated level. */
#pragma once

#include "scenes/setup.h"

void random_menu_open(SceneStack *stack, const PlaySetup *setup);
/* The level opens in the editor. */
void random_menu_open_to_edit(SceneStack *stack, const PlaySetup *setup);
