/* Choosing a day's level, with the results of those that have been played. */
#pragma once

#include "scenes/setup.h"

void daily_menu_open(SceneStack *stack, const PlaySetup *setup);
/* Opens the menu, and goes straight on into that day's level. */
void daily_menu_play(SceneStack *stack, const PlaySetup *setup, Day day);
