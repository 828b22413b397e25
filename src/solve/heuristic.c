#include "solve/heuristic.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/rings.h"
#include "solve/heap.h"
#include "solve/tour.h"

/* To be left behind by the bird must cost more than her progress gains. */
enum { FLIGHT_TICK_UNITS = 4, STRAYING_COST = 3, UNREST_COST = 10, RIDING_SIGHT = 300 };
enum { STUN_COST = 80 };
enum { UNREACHED = 1 << 26, NO_GATE = -1, DOOR_COST = 4000, CACHE_BYTES = 64 << 20 };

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
           !tile_has(map_tile(map, spot), map->is_for_two ? TRAIT_WALL : TRAIT_WALL | TRAIT_HAZARD);
}

/* One of two can pass through harm. Their search is too wide to be lured up into the sky as well.
 */
static int toll_for_two(const Map *map, Spot spot)
{
    return map->is_for_two && (spot.row < 0 || tile_has(map_tile(map, spot), TRAIT_HAZARD))
               ? STUN_COST
               : 0;
}

static void spread(const Map *map, int *distances, Heap *heap, int door_cost, int shut_gate)
{
    while (heap->count > 0) {
        const HeapEntry entry = heap_pop(heap);
        if (entry.cost >= distances[entry.item])
            continue;
        distances[entry.item] = entry.cost;
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Spot next = beside(map, entry.item, ways[i]);
            const Tile tile = map_tile(map, next);
            if (!is_open(map, next) || distances[index_of(map, next)] != UNREACHED ||
                (tile == TILE_GATE && map_number(map, next) == shut_gate))
                continue;
            const int step = (ways[i].col ? CELL_WIDTH : CELL_HEIGHT) +
                             (tile == TILE_DOOR || tile == TILE_GATE ? door_cost : 0) +
                             toll_for_two(map, next);
            heap_push(heap, min_int(entry.cost + step, UNREACHED - 1), index_of(map, next));
        }
    }
}

/* Distances from `source`; or, if that is NULL, from the goal. */
static int *measure(const Map *map, const Spot *source, int door_cost, int shut_gate)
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
    spread(map, distances, &heap, door_cost, shut_gate);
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

static bool is_prize(Tile tile)
{
    return tile == TILE_GEM || tile == TILE_SECRET;
}

/* Whether something that is wanted could not be got to, even by flying, with that gate shut. */
static bool is_in_the_way(const Map *map, Spot start, int gate, bool all_gems)
{
    int *distances = measure(map, &start, 0, gate);
    bool has_exit = false;
    bool bars_prize = false;
    for (int i = map->cols; i < cell_count(map); i++) {
        const Spot spot = beside(map, i, (Spot){0, 0});
        const Tile tile = map_tile(map, spot);
        has_exit |= distances[i] != UNREACHED &&
                    (map->goal == GOAL_EDGE ? spot.col == map->cols - 1 : tile == TILE_EXIT);
        bars_prize |=
            distances[i] == UNREACHED && (tile == TILE_KEY || (all_gems && is_prize(tile)));
    }
    free(distances);
    return !has_exit || bars_prize;
}

static void add_waypoint(Heuristic *heuristic, Spot spot, int distance)
{
    heuristic->waypoints[heuristic->waypoint_count++] = (Waypoint){spot, 0, distance};
}

/* Of a gate's rings, only the nearest is kept, since another may be behind it. */
static void add_pull(Heuristic *heuristic, Spot spot, int distance)
{
    const Map *map = heuristic->map;
    for (Waypoint *known = heuristic->waypoints;
         known < heuristic->waypoints + heuristic->waypoint_count; known++) {
        if (map_tile(map, known->spot) == TILE_PULL_RING &&
            map_number(map, known->spot) == map_number(map, spot)) {
            *known = distance < known->from_start ? (Waypoint){spot, 0, distance} : *known;
            return;
        }
    }
    add_waypoint(heuristic, spot, distance);
}

/* Gems that may be taken in any order are best taken in that of the shortest way round. */
static void order_as_tour(Heuristic *heuristic)
{
    const Map *map = heuristic->map;
    Waypoint *waypoints = heuristic->waypoints;
    Tour tour = {.count = heuristic->waypoint_count};
    for (int to = 0; to <= tour.count; to++) {
        int *distances = measure(map, to < tour.count ? &waypoints[to].spot : NULL, 0, NO_GATE);
        for (int from = 0; from < tour.count; from++)
            tour.distances[from][to] = distances[index_of(map, waypoints[from].spot)];
        tour.distances[tour.count][to] = to < tour.count ? waypoints[to].from_start : 0;
        free(distances);
    }
    tour_shorten(&tour);
    for (int turn = 0; turn < tour.count; turn++)
        waypoints[tour.order[turn]].turn = turn;
    qsort(waypoints, (size_t)tour.count, sizeof *waypoints, nearer_first);
}

void heuristic_init(Heuristic *heuristic, const World *start, bool all_gems)
{
    const Map *map = start->map;
    *heuristic = (Heuristic){.map = map};
    heuristic->field_count =
        clamp_int(CACHE_BYTES / (int)sizeof(int) / cell_count(map), 2, CACHED_FIELDS);
    heuristic->waypoints = memory_zeroed(
        (size_t)(map->gem_count + map->secret_count + map->key_count + map->gate_count),
        sizeof(Waypoint));
    const bool needs_keys = map->key_count > 0 && (map->door_count > 0 || all_gems);
    const bool needs_gems = map->goal == GOAL_GEMS;
    if (!all_gems && !needs_gems && !needs_keys && map->gate_count == 0)
        return;

    const Spot source = spot_of(start->hero.body.at);
    int *distances = measure(map, &source, DOOR_COST, NO_GATE);
    bool needs_pull[MAX_GATES];
    for (int gate = 0; gate < map->gate_count; gate++)
        needs_pull[gate] = is_in_the_way(map, source, gate, all_gems || needs_gems);
    for (Spot spot = {0, 0}; spot.row < map->rows; spot.row++) {
        for (spot.col = 0; spot.col < map->cols; spot.col++) {
            const Tile tile = map_tile(map, spot);
            const int distance = distances[index_of(map, spot)];
            if ((tile == TILE_KEY && needs_keys && distance != UNREACHED) ||
                (is_prize(tile) && all_gems) ||
                (tile == TILE_GEM && needs_gems && !world_has_gem(start, map_number(map, spot))))
                add_waypoint(heuristic, spot, distance);
            if (tile == TILE_PULL_RING && map->gate_count > 0 && needs_pull[map_number(map, spot)])
                add_pull(heuristic, spot, distance);
        }
    }
    qsort(heuristic->waypoints, (size_t)heuristic->waypoint_count, sizeof(Waypoint), nearer_first);
    free(distances);
    if (needs_gems && !needs_keys && map->gate_count == 0 &&
        heuristic->waypoint_count <= MAX_TOUR_STOPS)
        order_as_tour(heuristic);
}

void heuristic_free(Heuristic *heuristic)
{
    for (int i = 0; i < heuristic->field_count; i++)
        free(heuristic->fields[i].distances);
    free(heuristic->waypoints);
}

/* A field in which every cell has the stage (as in `last_waypoints`) of the nearest one that the
 * body has been in. */
static int *spread_stages(const Map *map, const uint16_t *last_waypoints)
{
    int *stages = memory_zeroed((size_t)cell_count(map), sizeof *stages);
    int *queue = memory_zeroed((size_t)cell_count(map), sizeof *queue);
    int count = 0;
    for (int i = map->cols; i < cell_count(map); i++) {
        stages[i] = last_waypoints[i - map->cols];
        if (stages[i])
            queue[count++] = i;
    }
    for (int done = 0; done < count; done++) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Spot next = beside(map, queue[done], ways[i]);
            if (is_open(map, next) && !stages[index_of(map, next)]) {
                stages[index_of(map, next)] = stages[queue[done]];
                queue[count++] = index_of(map, next);
            }
        }
    }
    free(queue);
    return stages;
}

static void forget_fields(Heuristic *heuristic)
{
    for (int i = 0; i < heuristic->field_count; i++)
        heuristic->fields[i].waypoint = -1;
}

bool heuristic_reorder(Heuristic *heuristic, int missed, const uint16_t *last_waypoints)
{
    assert(missed < heuristic->waypoint_count);
    const Map *map = heuristic->map;
    Waypoint *waypoints = heuristic->waypoints;
    int *stages = spread_stages(map, last_waypoints);
    const int missed_stage = stages[index_of(map, waypoints[missed].spot)] - 1;
    const bool helps = missed_stage >= 0 && missed_stage < missed;
    for (int i = 0; helps && i < heuristic->waypoint_count; i++) {
        const int stage = stages[index_of(map, waypoints[i].spot)] - 1;
        const bool left_behind = i >= missed && stage >= 0 && stage < missed;
        waypoints[i].turn = left_behind ? 2 * stage : 2 * i + 1;
    }
    free(stages);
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

static bool has_reached(const World *world, Spot spot)
{
    const int number = map_number(world->map, spot);
    switch (map_tile(world->map, spot)) {
    case TILE_GEM:
        return world_has_gem(world, number);
    case TILE_SECRET:
        return world->has_secret;
    case TILE_PULL_RING:
        return world->gate_ticks[number] > 0;
    default:
        return world->keys_taken >> number & 1;
    }
}

int heuristic_next(const Heuristic *heuristic, const World *world, int waypoint)
{
    while (waypoint < heuristic->waypoint_count &&
           has_reached(world, heuristic->waypoints[waypoint].spot))
        waypoint++;
    return waypoint;
}

/* It is best to hang close to the bird, and still. */
static int cost_of_riding(const World *world)
{
    const Map *map = world->map;
    const float reach = world->tuning.rope_reach;
    float nearest = (float)UNREACHED;
    for (int i = 0; i < map->mover_count; i++)
        if (map->flying >> i & 1 && mover_is_ring(&map->movers[i]))
            nearest =
                min_float(nearest, vec_distance(world->hero.body.at, rings_mover_centre(world, i)));
    return (int)(STRAYING_COST * max_float(0, nearest - reach) +
                 UNREST_COST * vec_length(world->hero.body.speed) +
                 (world->hero.rope.held ? world->hero.rope.length : reach) / 2);
}

/* When, by her clock, the bird comes nearest to that waypoint. */
static int passing_tick(const Heuristic *heuristic, int waypoint)
{
    enum { GRAIN_TICKS = 20 };
    const Mover *bird = map_bird(heuristic->map);
    const Vec at = spot_centre(heuristic->waypoints[waypoint].spot);
    int nearest = 0;
    for (int tick = 0; tick < course_ticks(&bird->course); tick += GRAIN_TICKS)
        if (vec_distance(mover_centre(bird, tick), at) <
            vec_distance(mover_centre(bird, nearest), at))
            nearest = tick;
    return nearest;
}

static int distance_from(Heuristic *heuristic, int waypoint, const World *world, Vec at)
{
    const bool rides = world->map->goal == GOAL_BIRD;
    const int riding = rides ? cost_of_riding(world) : 0;
    if (rides && waypoint == heuristic->waypoint_count)
        return riding + FLIGHT_TICK_UNITS *
                            (course_ticks(&map_bird(world->map)->course) - world->flight.ticks);
    const int slot = waypoint % heuristic->field_count;
    if (!heuristic->fields[slot].distances || heuristic->fields[slot].waypoint != waypoint) {
        const Spot *source =
            waypoint < heuristic->waypoint_count ? &heuristic->waypoints[waypoint].spot : NULL;
        free(heuristic->fields[slot].distances);
        heuristic->fields[slot].waypoint = waypoint;
        heuristic->fields[slot].passing_tick = rides ? passing_tick(heuristic, waypoint) : 0;
        heuristic->fields[slot].distances = measure(heuristic->map, source, 0, NO_GATE);
    }
    const int distance = heuristic->fields[slot].distances[index_of(heuristic->map, spot_of(at))];
    if (distance == UNREACHED)
        return (heuristic->map->cols * CELL_WIDTH - (int)at.x) / 2; /* any direction will do */
    /* What is far off is come to by flying on, but she should not fly past it. */
    if (rides)
        return riding + STRAYING_COST * min_int(distance, RIDING_SIGHT) +
               FLIGHT_TICK_UNITS * abs(heuristic->fields[slot].passing_tick - world->flight.ticks);
    return distance + max_int(0, -(int)at.y - CELL_HEIGHT);
}

int heuristic_distance(Heuristic *heuristic, int waypoint, const World *world)
{
    int distance = 0;
    for (const Climber *climber = world->climbers; climber < world->climbers + world->climber_count;
         climber++)
        distance += distance_from(heuristic, waypoint, world, climber->body.at) +
                    (climber->is_stunned ? STUN_COST : 0);
    return distance;
}
