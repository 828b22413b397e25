/* The kinds of cell that a map is made of. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TILE_AIR,
    TILE_ROCK,
    TILE_SLICK,
    TILE_ICE,
    TILE_CRUMBLE,
    TILE_PLATFORM,
    TILE_LADDER,
    TILE_RING,
    TILE_SPIKE_UP,
    TILE_SPIKE_DOWN,
    TILE_SPIKE_LEFT,
    TILE_SPIKE_RIGHT,
    TILE_SPRING,
    TILE_GEM,
    TILE_KEY,
    TILE_DOOR,
    TILE_CHECKPOINT,
    TILE_BEETLE,
    TILE_URCHIN,
    TILE_START,
    TILE_EXIT,
    TILE_BRITTLE_RING,
    TILE_PULL_RING,
    TILE_GATE,
    TILE_FALSE_ROCK,
    TILE_SECRET,
    TILE_WRITTEN_COUNT, /* the tiles above have a symbol; those below are made with the map */
    TILE_SIGN = TILE_WRITTEN_COUNT,
    TILE_ABOVE_CHECKPOINT, /* air that counts as the checkpoint, so that a jump cannot miss it */
    TILE_COUNT,
} Tile;

typedef enum {
    TRAIT_WALL = 1 << 0,    /* always solid; the rope bends round it */
    TRAIT_GATE = 1 << 1,    /* solid until the world says otherwise */
    TRAIT_GRIP = 1 << 2,    /* a hook holds in it */
    TRAIT_HAZARD = 1 << 3,  /* kills when the body's centre enters */
    TRAIT_TRIGGER = 1 << 4, /* acts on any overlap */
    TRAIT_RING = 1 << 5,    /* a hook holds in its middle, and the body passes through */
} Trait;

typedef struct {
    char symbol;
    unsigned traits; /* a set of Trait */
    const char *name;
} TileKind;

extern const TileKind tile_kinds[TILE_COUNT];

static inline bool tile_has(Tile tile, unsigned any_of)
{
    return tile_kinds[tile].traits & any_of;
}

/* False if no tile is written with that character. */
bool tile_from_symbol(uint32_t symbol, Tile *tile);
