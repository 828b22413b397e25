/* The keys in force, and what the things on the screen are. */
#pragma once

#include "scenes/setup.h"

void help_open(SceneStack *stack, const PlaySetup *setup, bool is_for_two);
