/* An arcade's scoreboard: each level's table, and watching or racing a record. */
#pragma once

#include "scenes/setup.h"

void score_menu_open(SceneStack *stack, const PlaySetup *setup);
