#include "solve/guide.h"

#include <stdlib.h>

#include "core/memory.h"
#include "solve/heap.h"

enum { UNREACHED = 1 << 26, DOOR_COST = 4000, CACHE_BYTES = 64 << 20 };

/* A field has one row more than the map, for the open sky above it. */
static int index_of(const Map *map, Spot spot)
{
    return (clamp_int(spot.row, -1, map->rows - 1) + 1) * map->cols +
           clamp_int(spot.col, 0, map->cols - 1);
}

static int cell_count(const Map *map)
{
    return (map->rows + 1) * map->cols;
}

static void spread(const Map *map, int *distances, Heap *heap, int door_cost)
{
    static const Spot ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    while (heap->count > 0) {
        const HeapEntry entry = heap_pop(heap);
        if (entry.cost >= distances[entry.item])
            continue;
        distances[entry.item] = entry.cost;
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Spot next = {entry.item % map->cols + ways[i].col,
                               entry.item / map->cols - 1 + ways[i].row};
            const Tile tile = map_tile(map, next);
            if (next.row < -1 || next.row >= map->rows ||
                tile_has(tile, TRAIT_WALL | TRAIT_HAZARD) ||
                distances[index_of(map, next)] != UNREACHED)
                continue;
            const int step =
                (ways[i].col ? CELL_WIDTH : CELL_HEIGHT) + (tile == TILE_DOOR ? door_cost : 0);
            heap_push(heap, min_int(entry.cost + step, UNREACHED - 1), index_of(map, next));
        }
    }
}

/* Distances from `source`; or, if that is NULL, from the goal. */
static int *measure(const Map *map, const Spot *source, int door_cost)
{
    int *distances = memory_zeroed((size_t)cell_count(map), sizeof *distances);
    Heap heap = {0};
    for (int i = 0; i < cell_count(map); i++) {
        const Spot spot = {i % map->cols, i / map->cols - 1};
        const bool is_goal = map->goal == GOAL_EDGE ? spot.col == map->cols - 1 &&
                                                          !tile_has(map_tile(map, spot), TRAIT_WALL)
                                                    : map_tile(map, spot) == TILE_EXIT;
        distances[i] = UNREACHED;
        if (source ? i == index_of(map, *source) : is_goal)
            heap_push(&heap, 0, i);
    }
    spread(map, distances, &heap, door_cost);
    heap_free(&heap);
    return distances;
}

static int nearer_first(const void *left, const void *right)
{
    const Errand *a = left;
    const Errand *b = right;
    if (a->from_start != b->from_start)
        return a->from_start - b->from_start;
    return a->spot.col != b->spot.col ? a->spot.col - b->spot.col : a->spot.row - b->spot.row;
}

void guide_init(Guide *guide, const World *start, bool all_gems)
{
    const Map *map = start->map;
    *guide = (Guide){.map = map};
    guide->field_count =
        clamp_int(CACHE_BYTES / (int)sizeof(int) / cell_count(map), 2, GUIDE_FIELDS);
    guide->errands = memory_zeroed((size_t)map->gem_count + (size_t)map->key_count, sizeof(Errand));
    if (!all_gems && (map->key_count == 0 || map->door_count == 0))
        return;

    const Spot source = spot_of(start->body.at);
    int *distances = measure(map, &source, DOOR_COST);
    for (Spot spot = {0, 0}; spot.row < map->rows; spot.row++) {
        for (spot.col = 0; spot.col < map->cols; spot.col++) {
            const Tile tile = map_tile(map, spot);
            const int distance = distances[index_of(map, spot)];
            if ((tile == TILE_KEY && distance != UNREACHED) || (tile == TILE_GEM && all_gems))
                guide->errands[guide->errand_count++] = (Errand){spot, distance};
        }
    }
    qsort(guide->errands, (size_t)guide->errand_count, sizeof(Errand), nearer_first);
    free(distances);
}

void guide_free(Guide *guide)
{
    for (int i = 0; i < guide->field_count; i++)
        free(guide->fields[i].distances);
    free(guide->errands);
}

int guide_next(const Guide *guide, const World *world, int errand)
{
    for (; errand < guide->errand_count; errand++) {
        const Spot spot = guide->errands[errand].spot;
        const int number = map_number(guide->map, spot);
        const bool is_gem = map_tile(guide->map, spot) == TILE_GEM;
        if (is_gem ? !world_has_gem(world, number) : !(world->keys_taken >> number & 1))
            break;
    }
    return errand;
}

int guide_distance(Guide *guide, int errand, Vec at)
{
    const int slot = errand % guide->field_count;
    if (!guide->fields[slot].distances || guide->fields[slot].errand != errand) {
        const Spot *source = errand < guide->errand_count ? &guide->errands[errand].spot : NULL;
        free(guide->fields[slot].distances);
        guide->fields[slot].errand = errand;
        guide->fields[slot].distances = measure(guide->map, source, 0);
    }
    const int distance = guide->fields[slot].distances[index_of(guide->map, spot_of(at))];
    if (distance == UNREACHED)
        return (guide->map->cols * CELL_WIDTH - (int)at.x) / 2; /* any direction will do */
    return distance + max_int(0, -(int)at.y - CELL_HEIGHT);
}
