/* The modern rope's path round corners, from the anchor to the body. */
#pragma once

#include <assert.h>

#include "core/world.h"

/* Where the stretch that leads to that bend begins. */
static inline Vec bends_before(const Rope *rope, int bend)
{
    assert(bend >= 0 && bend <= rope->bend_count && rope->bend_count <= MAX_BENDS);
    return bend > 0 ? rope->bends[bend - 1].at : rope->anchor.at;
}

/* The point that the body swings about. */
static inline Vec bends_pivot(const Rope *rope)
{
    return bends_before(rope, rope->bend_count);
}

/* The rope used up between the anchor and the pivot. */
float bends_length(const Rope *rope);

/*
 * The body has moved from `from` to `at`, along one axis and by no more than a cell, so the rope
 * cannot have swept over a whole one. False if it would need more than MAX_BENDS.
 */
bool bends_follow(const World *world, Rope *rope, Vec from, Vec at);
/* Its two halves. The first returns whether any bend has gone, and then moves `from` to that. */
bool bends_unwind(Rope *rope, Vec *from, Vec at);
bool bends_wrap(const World *world, Rope *rope, Vec from, Vec at);
/* Makes it run the other way, from what was its free end. */
void bends_reverse(Rope *rope, Vec new_anchor);
