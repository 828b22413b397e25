/* What is about to happen, found by stepping a copy of the world. */
#pragma once

#include "core/world.h"

/* A person needs about this long to prepare a release. */
enum { RELEASE_WARNING_TICKS = 24 };

/*
 * How near the window for a clean release is, if the swing goes on as it is. It is 0 until the
 * warning begins, and 1 while the window is open.
 */
float foresee_clean_release(const World *world);
