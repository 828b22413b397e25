/* The marks that guide the rope: on the next anchor, and for rings just off the screen. */
#pragma once

#include "view/world/effects.h"

/* A mark that has come on stays for a third of a second, so that it cannot flicker. Start it
 * zeroed. */
typedef struct {
    Anchor anchor;
    int ticks_left;
    bool was_wanted;
    bool is_aimed; /* by a stick. Whoever has one sets these two before each frame. */
    Vec aim;
} MarkMemory;

/* After each step of the world. */
void anchor_marks_step(MarkMemory *memory, const World *world);
/* It marks the anchor that is held too. */
void anchor_marks_draw(const Painter *painter, const World *world, const Effects *effects,
                       const MarkMemory *memory);
/* The cell where a rope meets an anchor. */
Spot anchor_marks_cell(const Painter *painter, const World *world, Anchor anchor);
