#include "core/map.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MAX_NUMBER = UINT16_MAX >> TILE_BITS };

_Static_assert(TILE_COUNT <= 1 << TILE_BITS, "a tile must fit its bits");
_Static_assert(MAX_GEMS - 1 <= MAX_NUMBER, "a thing's number must fit its bits");

static size_t cell_count(const Map *map)
{
    return (size_t)map->cols * (size_t)map->rows;
}

void map_init(Map *map, int cols, int rows)
{
    assert(cols <= MAX_MAP_COLS && rows <= MAX_MAP_ROWS);
    *map = (Map){.cols = cols, .rows = rows};
    map->cells = memory_zeroed(cell_count(map), sizeof *map->cells);
}

Map map_copy(const Map *map)
{
    Map copy = *map;
    copy.cells = memory_copy(map->cells, cell_count(map) * sizeof *map->cells);
    copy.gems = memory_copy(map->gems, (size_t)map->gem_count * sizeof(Spot));
    copy.checkpoints = memory_copy(map->checkpoints, (size_t)map->checkpoint_count * sizeof(Spot));
    copy.holds = memory_copy(map->holds, (size_t)map->hold_count * sizeof(Spot));
    copy.slabs = memory_copy(map->slabs, (size_t)map->slab_count * sizeof(Area));
    copy.movers = memory_copy(map->movers, (size_t)map->mover_count * sizeof(Mover));
    copy.zones = memory_copy(map->zones, (size_t)map->zone_count * sizeof(Zone));
    return copy;
}

void map_free(Map *map)
{
    free(map->cells);
    free(map->gems);
    free(map->checkpoints);
    free(map->holds);
    free(map->slabs);
    free(map->movers);
    free(map->zones);

    *map = (Map){0};
}

int map_limit(Tile tile)
{
    static const int limits[TILE_COUNT] = {
        [TILE_GEM] = MAX_GEMS,
        [TILE_KEY] = MAX_KEYS,
        [TILE_DOOR] = MAX_DOORS,
        [TILE_CRUMBLE] = MAX_SLABS,
        [TILE_BRITTLE_RING] = MAX_SLABS,
        [TILE_GATE] = MAX_GATES,
        [TILE_SECRET] = 1,
        [TILE_CHECKPOINT] = MAX_CHECKPOINTS,
        [TILE_BEETLE] = MAX_MOVERS,
        [TILE_URCHIN] = MAX_MOVERS,
    };
    return limits[tile];
}

static void put(Map *map, Spot spot, Tile tile, int number)
{
    assert(number >= 0 && number <= MAX_NUMBER);
    map->cells[map_index(map, spot)] = (uint16_t)((unsigned)number << TILE_BITS | tile);
}

static bool put_next(Map *map, Spot spot, Tile tile, int *count)
{
    if (*count == map_limit(tile))
        return false;
    put(map, spot, tile, (*count)++);
    return true;
}

/* Doors that touch are one, and so are gates. */
static bool place_joined(Map *map, Spot spot, Tile tile, int *count)
{
    const Spot earlier[] = {{spot.col, spot.row - 1}, {spot.col - 1, spot.row}};
    for (int i = 0; i < COUNT_OF(earlier); i++) {
        if (map_tile(map, earlier[i]) == tile) {
            put(map, spot, tile, map_number(map, earlier[i]));
            return true;
        }
    }
    return put_next(map, spot, tile, count);
}

static void renumber_gate(Map *map, int from, int to)
{
    const Area area = map->gates[from];
    for (Spot spot = area.first; spot.row <= area.last.row; spot.row++)
        for (spot.col = area.first.col; spot.col <= area.last.col; spot.col++)
            if (map_tile(map, spot) == TILE_GATE && map_number(map, spot) == from)
                put(map, spot, TILE_GATE, to);
}

/* The last gate takes the number that comes free. */
static void join_gates(Map *map, int kept, int freed)
{
    const int last = --map->gate_count;
    renumber_gate(map, freed, kept);
    renumber_gate(map, last, freed);
    map->gates[kept] = area_around(map->gates[kept], map->gates[freed]);
    map->gates[freed] = map->gates[last];
}

static bool place_gate(Map *map, Spot spot)
{
    const int before = map->gate_count;
    if (!place_joined(map, spot, TILE_GATE, &map->gate_count))
        return false;
    const int number = map_number(map, spot);
    const Area cell = {spot, spot};
    map->gates[number] = map->gate_count > before ? cell : area_around(map->gates[number], cell);

    const Spot left = {spot.col - 1, spot.row};
    const int beside = map_tile(map, left) == TILE_GATE ? map_number(map, left) : number;
    if (beside != number)
        join_gates(map, min_int(number, beside), max_int(number, beside));
    return true;
}

static bool place_slab(Map *map, Spot spot, Tile tile)
{
    if (!put_next(map, spot, tile, &map->slab_count))
        return false;
    map->slabs = memory_resize(map->slabs, (size_t)map->slab_count, sizeof(Area));
    map->slabs[map->slab_count - 1] = (Area){spot, spot};
    return true;
}

static bool place_crumble(Map *map, Spot spot)
{
    const Spot left = {spot.col - 1, spot.row};
    if (map_tile(map, left) == TILE_CRUMBLE) {
        Area *slab = &map->slabs[map_number(map, left)];
        if (spot.col - slab->first.col < SLAB_COLS) {
            slab->last = spot;
            put(map, spot, TILE_CRUMBLE, map_number(map, left));
            return true;
        }
    }
    return place_slab(map, spot, TILE_CRUMBLE);
}

static bool place_gem(Map *map, Spot spot)
{
    if (!put_next(map, spot, TILE_GEM, &map->gem_count))
        return false;
    map->gems = memory_resize(map->gems, (size_t)map->gem_count, sizeof spot);
    map->gems[map->gem_count - 1] = spot;
    return true;
}

static bool place_checkpoint(Map *map, Spot spot)
{
    if (!put_next(map, spot, TILE_CHECKPOINT, &map->checkpoint_count))
        return false;
    const int number = map->checkpoint_count - 1;
    map->checkpoints = memory_resize(map->checkpoints, (size_t)number + 1, sizeof spot);
    map->checkpoints[number] = spot;
    for (int rise = 1; rise < CHECKPOINT_ROWS && rise <= spot.row; rise++) {
        const Spot above = {spot.col, spot.row - rise};
        if (map_tile(map, above) != TILE_AIR)
            break;
        put(map, above, TILE_ABOVE_CHECKPOINT, number);
    }
    return true;
}

bool map_place(Map *map, Spot spot, Tile tile)
{
    switch (tile) {
    case TILE_GEM:
        return place_gem(map, spot);
    case TILE_KEY:
        return put_next(map, spot, tile, &map->key_count);
    case TILE_DOOR:
        return place_joined(map, spot, tile, &map->door_count);
    case TILE_GATE:
        return place_gate(map, spot);
    case TILE_SECRET:
        return put_next(map, spot, tile, &map->secret_count);
    case TILE_BRITTLE_RING:
        return place_slab(map, spot, tile);
    case TILE_CRUMBLE:
        return place_crumble(map, spot);
    case TILE_CHECKPOINT:
        return place_checkpoint(map, spot);
    case TILE_BEETLE:
    case TILE_URCHIN:
        /* With no legs yet: patrol.c finds its path, once the floor below is in place. */
        return map_add_mover(map, (Mover){.kind = tile == TILE_BEETLE ? MOVER_BEETLE : MOVER_URCHIN,
                                          .from = spot,
                                          .width = 1});
    case TILE_START:
        map->start = spot;
        return true;
    default:
        map->exit = tile == TILE_EXIT ? spot : map->exit;
        put(map, spot, tile, 0);
        return true;
    }
}

bool map_add_mover(Map *map, Mover mover)
{
    if (map->mover_count == MAX_MOVERS)
        return false;
    map->movers = memory_resize(map->movers, (size_t)map->mover_count + 1, sizeof mover);
    map->movers[map->mover_count++] = mover;
    return true;
}

bool map_add_zone(Map *map, Zone zone)
{
    zone.chase = 0;
    for (int i = 0; i < map->zone_count; i++)
        zone.chase += map->zones[i].kind == ZONE_CHASE;
    if (map->zone_count == MAX_ZONES || (zone.kind == ZONE_CHASE && zone.chase == MAX_CHASES))
        return false;
    map->zones = memory_resize(map->zones, (size_t)map->zone_count + 1, sizeof zone);
    map->zones[map->zone_count++] = zone;
    return true;
}

void map_add_sign(Map *map, Spot spot, int number)
{
    put(map, spot, TILE_SIGN, number);
}

static int nearest_gate(const Map *map, Spot spot)
{
    int nearest = 0;
    for (int i = 1; i < map->gate_count; i++)
        if (vec_distance(spot_centre(spot), spot_centre(map->gates[i].first)) <
            vec_distance(spot_centre(spot), spot_centre(map->gates[nearest].first)))
            nearest = i;
    return nearest;
}

static bool is_hold(const Map *map, Spot spot)
{
    const Tile tile = map_tile(map, spot);
    return tile_has(tile, TRAIT_RING) ||
           (tile_has(tile, TRAIT_GRIP) &&
            !tile_has(map_tile(map, (Spot){spot.col, spot.row + 1}), TRAIT_WALL | TRAIT_HAZARD));
}

void map_finish(Map *map)
{
    for (int i = 0; i < map->mover_count; i++) {
        map->movers[i].range = mover_range(&map->movers[i]);
        map->flying |= (MoverSet)(map->movers[i].course.kind == COURSE_FLIGHT) << i;
    }
    size_t capacity = 0;
    for (Spot spot = {0, 0}; spot.row < map->rows; spot.row++) {
        for (spot.col = 0; spot.col < map->cols; spot.col++) {
            if (!is_hold(map, spot))
                continue;
            map->holds =
                memory_reserve(map->holds, &capacity, (size_t)map->hold_count + 1, sizeof spot);
            map->holds[map->hold_count++] = spot;
            if (map_tile(map, spot) == TILE_PULL_RING)
                put(map, spot, TILE_PULL_RING, nearest_gate(map, spot));
        }
    }
}

int map_hold_from(const Map *map, Spot spot)
{
    int low = 0;
    for (int high = map->hold_count; low < high;) {
        const int middle = (low + high) / 2;
        const Spot hold = map->holds[middle];
        if (hold.row < spot.row || (hold.row == spot.row && hold.col < spot.col))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Mover *map_bird(const Map *map)
{
    for (int i = 0; map->flying && i < map->mover_count; i++)
        if (map->movers[i].kind == MOVER_BIRD)
            return &map->movers[i];
    return NULL;
}
