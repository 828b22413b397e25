/* Choosing the levels of a room's match. */
#pragma once

#include "arcade/guest.h"
#include "ui/scene.h"

/* For the owner of the room that they are in. It reloads the packs. */
void level_picker_open(SceneStack *stack, Guest *guest);
/* Such as "the arcade's own" or "First Swing and 2 more". */
Message level_picker_summary(const Guest *guest, const Room *room);
