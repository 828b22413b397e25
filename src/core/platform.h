/* Moving platforms carry the body, push it, or crush it. They move before it does. */
#ifndef GRAPNEL_CORE_PLATFORM_H
#define GRAPNEL_CORE_PLATFORM_H

#include "core/world.h"

void platforms_move_body(World *world);

#endif
