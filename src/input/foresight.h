/* Looking a moment ahead, by stepping a copy of the world. */
#ifndef GRAPNEL_INPUT_FORESIGHT_H
#define GRAPNEL_INPUT_FORESIGHT_H

#include "core/world.h"

typedef struct {
    float x;
    bool safe; /* alive, with floor under the body's centre */
} Halt;

/* Where the body comes to rest if `way` is held for one more tick, and then nothing. */
Halt foresight_halt(const World *world, int way);
/* Whether running on leads only down a short, harmless step. */
bool foresight_small_step(const World *world, int way);
/* Whether letting go of jump, and pressing it again, would jump. */
bool foresight_can_jump_again(const World *world);

#endif
