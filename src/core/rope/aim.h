/* Choosing where the hook goes. Nothing here changes the world. */
#pragma once

#include "core/world.h"

/* What the rope key would hook now, if anything. */
bool aim_by_itself(const World *world, const Climber *climber, Anchor *anchor);
/* What a click on `point` would hook. On false, `anchor` is where the hook would give up. */
bool aim_at(const World *world, const Climber *climber, Vec point, Anchor *anchor);
