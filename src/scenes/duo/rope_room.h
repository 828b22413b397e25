/* Where two guests wait for each other, and choose their levels. */
#pragma once

#include "scenes/setup.h"

/* In the room of that name; or if it is empty, with that player. */
void rope_room_open(SceneStack *stack, const PlaySetup *setup, const char *room, PlayerId partner);
