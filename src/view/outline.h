/*
 * A hash of what a picture shows, which costs far less than drawing it. Whatever draws something
 * that can change also adds it to the outline, so an equal outline means an equal frame.
 */
#ifndef GRAPNEL_VIEW_OUTLINE_H
#define GRAPNEL_VIEW_OUTLINE_H

#include "core/geometry.h"
#include "core/hash.h"

typedef struct {
    uint64_t hash;
} Outline;

static inline void outline_add(Outline *outline, int64_t number)
{
    outline->hash = hash_mix(outline->hash + 1, number);
}

static inline void outline_add_spot(Outline *outline, Spot spot)
{
    outline_add(outline, spot.col);
    outline_add(outline, spot.row);
}

#endif
