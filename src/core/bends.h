/* The modern rope's path round corners, from the anchor to the body. */
#ifndef GRAPNEL_CORE_BENDS_H
#define GRAPNEL_CORE_BENDS_H

#include "core/world.h"

/* The point that the body swings about. */
static inline Vec bends_pivot(const Rope *rope)
{
    return rope->bend_count ? rope->bends[rope->bend_count - 1].at : rope->anchor.at;
}

/* The rope used up between the anchor and the pivot. */
float bends_length(const Rope *rope);

/*
 * The body has moved from `from` to `at`, along one axis and by no more than a cell, so the rope
 * cannot have swept over a whole one. A rope that needs more than MAX_BENDS snaps.
 */
void bends_follow(World *world, Vec from, Vec at);

#endif
