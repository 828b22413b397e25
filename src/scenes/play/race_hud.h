/* What a level's screen says of the race, and of the others who are there. */
#pragma once

#include "scenes/play/multiplayer.h"

/* For the status bar. Each part ends in two spaces. */
void race_hud_note(Buffer *note, const Multiplayer *multiplayer);
/* With {verbs} in place of keys. It is empty if the race has nothing to say. */
Message race_hud_caption(const Multiplayer *multiplayer, const World *world);
