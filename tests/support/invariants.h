/* What must hold of any world after any step, worked out without the core's own geometry. */
#pragma once

#include "core/world.h"

/* NULL, or what is broken. */
const char *broken_invariant(const World *world);
