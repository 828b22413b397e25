/* Up or Down near a ladder walks to it first, since its own column goes by in three ticks. */
#pragma once

#include "core/world.h"

enum { LADDER_CATCH_COLS = 2 };

/* Zeroed, no ladder is being walked to. */
typedef struct {
    int climb; /* -1 for up, 1 for down */
    int way;
    int ticks_left;
} LadderCatch;

/* Zeroed, unless the body is on the ground, off any ladder, and can walk safely to one. */
LadderCatch ladder_catch_start(const World *world, int climb);
/* The way to walk this tick; or 0 once it has arrived or given up, and is over. */
int ladder_catch_step(LadderCatch *catching, const World *world);
/* Whether a body at that x, and its own height, could climb that way. */
bool ladder_is_at(const World *world, float x, int climb);
