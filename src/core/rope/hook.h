/* Throwing the hook, and its flight. It takes hold at the end of a tick. */
#ifndef GRAPNEL_CORE_ROPE_HOOK_H
#define GRAPNEL_CORE_ROPE_HOOK_H

#include "core/world.h"

void hook_step(World *world, Actions actions);

#endif
