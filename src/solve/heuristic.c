#include "solve/heuristic.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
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

static const Spot ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static Spot beside(const Map *map, int index, Spot way)
{
    return (Spot){index % map->cols + way.col, index / map->cols - 1 + way.row};
}

static bool is_open(const Map *map, Spot spot)
{
    return spot.row >= -1 && spot.row < map->rows &&
           !tile_has(map_tile(map, spot), TRAIT_WALL | TRAIT_HAZARD);
}

static void spread(const Map *map, int *distances, Heap *heap, int door_cost)
{
    while (heap->count > 0) {
        const HeapEntry entry = heap_pop(heap);
        if (entry.cost >= distances[entry.item])
            continue;
        distances[entry.item] = entry.cost;
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Spot next = beside(map, entry.item, ways[i]);
            const Tile tile = map_tile(map, next);
            if (!is_open(map, next) || distances[index_of(map, next)] != UNREACHED)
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
    const Waypoint *a = left;
    const Waypoint *b = right;
    if (a->turn != b->turn)
        return a->turn - b->turn;
    if (a->from_start != b->from_start)
        return a->from_start - b->from_start;
    return a->spot.col != b->spot.col ? a->spot.col - b->spot.col : a->spot.row - b->spot.row;
}

void heuristic_init(Heuristic *heuristic, const World *start, bool all_gems)
{
    const Map *map = start->map;
    *heuristic = (Heuristic){.map = map};
    heuristic->field_count =
        clamp_int(CACHE_BYTES / (int)sizeof(int) / cell_count(map), 2, CACHED_FIELDS);
    heuristic->waypoints =
        memory_zeroed((size_t)map->gem_count + (size_t)map->key_count, sizeof(Waypoint));
    if (!all_gems && (map->key_count == 0 || map->door_count == 0))
        return;

    const Spot source = spot_of(start->body.at);
    int *distances = measure(map, &source, DOOR_COST);
    for (Spot spot = {0, 0}; spot.row < map->rows; spot.row++) {
        for (spot.col = 0; spot.col < map->cols; spot.col++) {
            const Tile tile = map_tile(map, spot);
            const int distance = distances[index_of(map, spot)];
            if ((tile == TILE_KEY && distance != UNREACHED) || (tile == TILE_GEM && all_gems))
                heuristic->waypoints[heuristic->waypoint_count++] = (Waypoint){spot, 0, distance};
        }
    }
    qsort(heuristic->waypoints, (size_t)heuristic->waypoint_count, sizeof(Waypoint), nearer_first);
    free(distances);
}

void heuristic_free(Heuristic *heuristic)
{
    for (int i = 0; i < heuristic->field_count; i++)
        free(heuristic->fields[i].distances);
    free(heuristic->waypoints);
}

/* A field in which every cell has the leg of the nearest one that the body has been in. */
static int *spread_legs(const Map *map, const uint16_t *last_legs)
{
    int *legs = memory_zeroed((size_t)cell_count(map), sizeof *legs);
    int *queue = memory_zeroed((size_t)cell_count(map), sizeof *queue);
    int count = 0;
    for (int i = map->cols; i < cell_count(map); i++) {
        legs[i] = last_legs[i - map->cols];
        if (legs[i])
            queue[count++] = i;
    }
    for (int done = 0; done < count; done++) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Spot next = beside(map, queue[done], ways[i]);
            if (is_open(map, next) && !legs[index_of(map, next)]) {
                legs[index_of(map, next)] = legs[queue[done]];
                queue[count++] = index_of(map, next);
            }
        }
    }
    free(queue);
    return legs;
}

static void forget_fields(Heuristic *heuristic)
{
    for (int i = 0; i < heuristic->field_count; i++)
        heuristic->fields[i].waypoint = -1;
}

bool heuristic_reorder(Heuristic *heuristic, int missed, const uint16_t *last_legs)
{
    assert(missed < heuristic->waypoint_count);
    const Map *map = heuristic->map;
    Waypoint *waypoints = heuristic->waypoints;
    int *legs = spread_legs(map, last_legs);
    const int missed_leg = legs[index_of(map, waypoints[missed].spot)] - 1;
    const bool helps = missed_leg >= 0 && missed_leg < missed;
    for (int i = 0; helps && i < heuristic->waypoint_count; i++) {
        const int leg = legs[index_of(map, waypoints[i].spot)] - 1;
        const bool left_behind = i >= missed && leg >= 0 && leg < missed;
        waypoints[i].turn = left_behind ? 2 * leg : 2 * i + 1;
    }
    free(legs);
    if (helps) {
        qsort(waypoints, (size_t)heuristic->waypoint_count, sizeof *waypoints, nearer_first);
        forget_fields(heuristic);
    }
    return helps;
}

void heuristic_set_order(Heuristic *heuristic, const Waypoint *order)
{
    memcpy(heuristic->waypoints, order, (size_t)heuristic->waypoint_count * sizeof *order);
    forget_fields(heuristic);
}

int heuristic_next(const Heuristic *heuristic, const World *world, int waypoint)
{
    for (; waypoint < heuristic->waypoint_count; waypoint++) {
        const Spot spot = heuristic->waypoints[waypoint].spot;
        const int number = map_number(heuristic->map, spot);
        const bool is_gem = map_tile(heuristic->map, spot) == TILE_GEM;
        if (is_gem ? !world_has_gem(world, number) : !(world->keys_taken >> number & 1))
            break;
    }
    return waypoint;
}

int heuristic_distance(Heuristic *heuristic, int waypoint, Vec at)
{
    const int slot = waypoint % heuristic->field_count;
    if (!heuristic->fields[slot].distances || heuristic->fields[slot].waypoint != waypoint) {
        const Spot *source =
            waypoint < heuristic->waypoint_count ? &heuristic->waypoints[waypoint].spot : NULL;
        free(heuristic->fields[slot].distances);
        heuristic->fields[slot].waypoint = waypoint;
        heuristic->fields[slot].distances = measure(heuristic->map, source, 0);
    }
    const int distance = heuristic->fields[slot].distances[index_of(heuristic->map, spot_of(at))];
    if (distance == UNREACHED)
        return (heuristic->map->cols * CELL_WIDTH - (int)at.x) / 2; /* any direction will do */
    return distance + max_int(0, -(int)at.y - CELL_HEIGHT);
}
