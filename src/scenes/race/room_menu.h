/* The room that a guest is in: who is there, how it races, and what its owner can do. */
#pragma once

#include "scenes/setup.h"

/* It is the lobby between matches, and can be opened over one too. */
void room_menu_open(SceneStack *stack, const PlaySetup *setup);
