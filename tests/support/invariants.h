/* What must hold of any world after any step, worked out without the core's own geometry. */
#ifndef GRAPNEL_TESTS_INVARIANTS_H
#define GRAPNEL_TESTS_INVARIANTS_H

#include "core/world.h"

/* NULL, or what is broken. */
const char *broken_invariant(const World *world);

#endif
