/* Puts the markers that stand in a grid into its map, and joins each to its targets. */
#pragma once

#include "format/document.h"
#include "format/level.h"

enum { MAX_TARGETS = 1024 };

typedef struct {
    Level *level;
    const Document *document;
    Faults *faults;
    int target_count;
    Spot targets[MAX_TARGETS];
    const Marker *of_mover[MAX_MOVERS]; /* NULL for a creature that is a tile */
    const Marker *of_zone[MAX_ZONES];
} Placer;

/* Call it in reading order. False if the map has all the movers that it may. */
bool placer_add(Placer *placer, Spot spot, const Marker *marker);
/* Once the whole grid has been read. */
void placer_finish(Placer *placer);
