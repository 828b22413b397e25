/* Moving platforms carry the body, push it, or crush it. They move before it does. */
#ifndef GRAPNEL_CORE_CARRY_H
#define GRAPNEL_CORE_CARRY_H

#include "core/world.h"

void carry_body(World *world);

#endif
