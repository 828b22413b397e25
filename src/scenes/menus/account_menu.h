/* A guest's name and keys. */
#pragma once

#include "scenes/setup.h"

void account_menu_open(SceneStack *stack, const PlaySetup *setup);
