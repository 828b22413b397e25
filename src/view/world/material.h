/*
 * What a wall is made of: a lit surface, and a body that darkens with depth. Each material has its
 * own pattern as well as its own hue, and with no colours it is drawn as its tile's symbol.
 */
#pragma once

#include "view/world/painter.h"

enum { MATERIAL_BANDS = 5 };

/* The surfaces, and then the bands of the body from the outside in. */
typedef enum {
    PART_TOP,
    PART_SIDE,
    PART_UNDERSIDE,
    PART_BODY,
    PART_COUNT = PART_BODY + MATERIAL_BANDS,
} WallPart;

/* The pens of rock, slick rock and ice. */
typedef struct {
    Pen pens[TILE_ICE - TILE_ROCK + 1][PART_COUNT];
} Materials;

Materials materials_of(const Painter *painter);

static inline Pen materials_pen(const Materials *materials, Tile tile, WallPart part)
{
    assert(tile >= TILE_ROCK && tile <= TILE_ICE);
    return materials->pens[tile - TILE_ROCK][part];
}

/* `cell` is counted from the map's corner, so that the pattern is fixed to the world. */
uint32_t material_glyph(const Painter *painter, Tile tile, WallPart part, Spot cell);
