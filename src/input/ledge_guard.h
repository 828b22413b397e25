/* Whether a guessed run would end in a fall or on spikes, found by stepping a copy of the world. */
#pragma once

#include "core/world.h"

typedef struct {
    float x;
    bool safe; /* alive, with floor under the body's centre */
} Stop;

/* Where the body comes to rest if `way` is held for one more tick, and then nothing. */
Stop ledge_guard_stop(const World *world, int way);
/* Whether running on leads only down a short, harmless step, of at most that many units. */
bool ledge_guard_is_small_step(const World *world, int way, float longest_drop);
/* Whether running on meets a creature so soon that the player could not react. */
bool ledge_guard_sees_creature(const World *world, int way);
/* The same, for anything that kills. */
bool ledge_guard_sees_harm(const World *world, int way);
