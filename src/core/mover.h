/* Whatever goes back and forth on a fixed path. Its place is a function of the tick alone. */
#pragma once

#include <stdint.h>

#include "core/geometry.h"

/* Units a tick. Slower than a cell, so that nothing is pushed through a wall. */
enum { MAX_MOVER_SPEED = 6 };

typedef enum {
    MOVER_PLATFORM,
    MOVER_RING,
    MOVER_BAT,
    MOVER_URCHIN,
    MOVER_BEETLE,
    MOVER_RAIL, /* a ring that only the player moves; see rings.h */
    MOVER_KIND_COUNT,
} MoverKind;

typedef struct {
    MoverKind kind;
    Spot from, to; /* of its leftmost cell */
    int width;     /* in cells */
    int ticks;     /* for one way */
    int phase;     /* ticks of the round trip already gone at the start */
    Box range;     /* all that it ever covers: a quick test before its place is worked out */
} Mover;

/* A bit for each of a map's movers. */
typedef uint64_t MoverSet;

static inline bool mover_is_creature(const Mover *mover)
{
    return mover->kind >= MOVER_BAT && mover->kind <= MOVER_BEETLE;
}

static inline bool mover_is_ring(const Mover *mover)
{
    return mover->kind == MOVER_RING || mover->kind == MOVER_RAIL;
}

Box mover_box(const Mover *mover, int tick);
/* The middle of its leftmost cell. */
Vec mover_centre(const Mover *mover, int tick);
/* The cell where its left end is drawn. A platform is in the row below whoever stands on it. */
Spot mover_spot(const Mover *mover, int tick);
