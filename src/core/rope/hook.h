/* Throwing the hook, and its flight. It takes hold at the end of a tick. */
#pragma once

#include "core/world.h"

void hook_step(World *world, Climber *climber, Actions actions);
