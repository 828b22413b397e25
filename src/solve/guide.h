/*
 * The solver's sense of direction: what to fetch next, and how far off it is for something that
 * could fly. It knows nothing of jumps, so it only orders the search.
 */
#ifndef GRAPNEL_SOLVE_GUIDE_H
#define GRAPNEL_SOLVE_GUIDE_H

#include "core/world.h"

enum { GUIDE_FIELDS = 64 };

typedef struct {
    Spot spot;
    int from_start;
} Errand;

typedef struct {
    const Map *map;
    Errand *errands; /* the keys, and perhaps the gems, nearest first; the goal comes after them */
    int errand_count;
    int field_count;
    struct {
        int errand;
        int *distances;
    } fields[GUIDE_FIELDS]; /* a cache */
} Guide;

void guide_init(Guide *guide, const World *start, bool all_gems);
void guide_free(Guide *guide);
/* The first errand, from `errand` on, that this world has not run; errand_count for the goal. */
int guide_next(const Guide *guide, const World *world, int errand);
/* In units. */
int guide_distance(Guide *guide, int errand, Vec at);

#endif
