/* A race: one round after another, with the standings between them. A room's starts in its lobby.
 */
#pragma once

#include "scenes/setup.h"

/* That of the room that the guest has entered, or else the public one. */
void race_open(SceneStack *stack, const PlaySetup *setup);
