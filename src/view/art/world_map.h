/*
 * A world's levels drawn as a place: a row of crags in its theme, joined by ropes.
 */
#pragma once

#include "format/level.h"
#include "view/canvas/canvas.h"
#include "view/canvas/look.h"

enum { MAX_MAP_STOPS = 12 };

typedef struct {
    int number;
    bool won;
    bool is_aside; /* no way leads to it */
    Ink ink;       /* of its medal; INK_FAINT if it has none */
} MapStop;

typedef struct {
    Rect frame;
    int number; /* of the world, which decides the lie of the land */
    MapStop stops[MAX_MAP_STOPS];
    int count, chosen;
} WorldMap;

/* It takes the theme and the hour of `like`. The look must name its zoom. */
void world_map_draw(const WorldMap *map, Canvas *canvas, Look look, const Level *like);
/* The index of the stop that a cell of the screen belongs to, or -1. */
int world_map_stop_at(const WorldMap *map, Spot screen);
