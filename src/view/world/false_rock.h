/* False rock passes for rock, but for a crack, until the player touches it. */
#pragma once

#include "core/world.h"

/* Whether that tile is to be drawn as rock now. A secret beside false rock is hidden with it. */
bool false_rock_hides(const World *world, Spot spot);
