/* The part of a level that never changes: its grid, and the things numbered in it. */
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#include "core/geometry.h"
#include "core/mover.h"
#include "core/tile.h"
#include "core/zone.h"

/* A world keeps a bit or a byte for each thing, which is why there are limits. */
enum {
    MAX_MAP_COLS = 4096,
    MAX_MAP_ROWS = 1024,
    MAX_GEMS = 1024,
    MAX_KEYS = 32,
    MAX_DOORS = 32,
    MAX_SLABS = 128,
    MAX_CHECKPOINTS = 256,
    MAX_MOVERS = 64,
    MAX_GATES = 16,
    MAX_ZONES = 32,
    MAX_CHASES = 4,      /* of those zones */
    SLAB_COLS = 4,       /* crumbling blocks fall in slabs of up to this many cells */
    CHECKPOINT_ROWS = 7, /* in which a body passes a checkpoint, counting its own */
    TILE_BITS = 5,
};

typedef enum { GOAL_EXIT, GOAL_EDGE, GOAL_NONE, GOAL_GEMS, GOAL_BIRD, GOAL_COUNT } Goal;

typedef struct {
    int cols, rows;
    uint16_t *cells; /* a Tile, and above it the number of the thing that it is part of */
    Goal goal;
    bool is_for_two;
    Spot start, exit; /* the last exit, if there are several */
    int gem_count, key_count, door_count, slab_count, checkpoint_count, mover_count;
    int gate_count, zone_count, secret_count, hold_count;
    Area gates[MAX_GATES];
    MoverSet flying; /* the bird, and all that she carries */

    Spot *gems, *checkpoints;
    Spot *holds; /* the rings, and the undersides that a hook may hold in, in reading order */
    Area *slabs;
    Mover *movers;
    Zone *zones;
} Map;

/* A map of air. */
void map_init(Map *map, int cols, int rows);
Map map_copy(const Map *map);
void map_free(Map *map);

/*
 * Places a tile and numbers it. Call it in reading order, and once every mover has its path call
 * map_finish. Each returns false, and places nothing, when the map has all that it may of that
 * kind.
 */
bool map_place(Map *map, Spot spot, Tile tile);
bool map_add_mover(Map *map, Mover mover);
bool map_add_zone(Map *map, Zone zone);
void map_add_sign(Map *map, Spot spot, int number);
void map_finish(Map *map);
/* How many of that tile's things a map may have. */
int map_limit(Tile tile);
/* The index of the first hold that is at that cell, or after it. */
int map_hold_from(const Map *map, Spot spot);
/* NULL if it has none. */
const Mover *map_bird(const Map *map);

static inline bool goal_has_exit(Goal goal)
{
    return goal == GOAL_EXIT || goal == GOAL_GEMS;
}

static inline bool map_holds(const Map *map, Spot spot)
{
    return (unsigned)spot.col < (unsigned)map->cols && (unsigned)spot.row < (unsigned)map->rows;
}

static inline size_t map_index(const Map *map, Spot spot)
{
    assert(map_holds(map, spot));
    return (size_t)spot.row * (size_t)map->cols + (size_t)spot.col;
}

/* Beyond the sides is slick rock; above and below is air. */
static inline Tile map_tile(const Map *map, Spot spot)
{
    if (!map_holds(map, spot))
        return spot.col < 0 || spot.col >= map->cols ? TILE_SLICK : TILE_AIR;
    return (Tile)(map->cells[map_index(map, spot)] & ((1U << TILE_BITS) - 1));
}

/* Which gem, key, door, gate, slab, checkpoint or sign a cell inside the map belongs to. A pull
 * ring has its gate's. */
static inline int map_number(const Map *map, Spot spot)
{
    return map->cells[map_index(map, spot)] >> TILE_BITS;
}
