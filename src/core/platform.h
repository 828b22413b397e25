/* Moving platforms carry the body, push it, or crush it. They move before it does. */
#pragma once

#include "core/world.h"

void platforms_move_body(World *world, Climber *climber);
