#include "solve/search.h"

#include <stdlib.h>

#include "core/hash.h"
#include "core/memory.h"

enum {
    KEEP_EVERY = 4, /* moves between kept flights */
    MAX_FLIGHTS = 120000,
    ERRAND_BONUS = 400,
    CHANGE_COST = 3, /* for a change of keys, so that routes come out calm */
};

struct SearchNode {
    int parent;
    int flight; /* or -1 */
    int spent;  /* the cost of the way here, less the errands run */
    uint16_t errand;
    uint8_t choice;
    uint8_t since_kept;
};

static uint64_t mix_rough(uint64_t key, float number, float grain)
{
    return hash_mix(key, floor_int(number / grain + 0.5));
}

static uint64_t mix_belongings(uint64_t key, const World *world, int errand)
{
    return hash_mix(hash_mix(hash_mix(key, errand), world->keys_taken), world->doors_open);
}

/* Waiting is worth trying only beside something that moves. */
static uint64_t mix_surroundings(uint64_t key, const World *world, float grain)
{
    const Map *map = world->map;
    const Box near = box_around(world->body.at, 128, 128);
    for (int i = 0; i < map->mover_count; i++) {
        const Mover *mover = &map->movers[i];
        if (boxes_overlap(near, mover->range) && !(world->stomped >> i & 1))
            key = mix_rough(key, (float)((world->tick + mover->phase) % (2 * mover->ticks)),
                            min_float(grain * 1.5F, HUMAN_TICKS));
    }
    const Spot floor = {spot_of(world->body.at).col, spot_of(world->body.at).row + 1};
    if (world->busy_slabs && map_tile(map, floor) == TILE_CRUMBLE)
        key = hash_mix(key, world->slab_ticks[map_number(map, floor)] / 8);
    return key;
}

static uint64_t state_key(const Search *search, const Flight *flight, int errand)
{
    const World *world = &flight->world;
    const Body *body = &world->body;
    const float grain = search->plan.grain;
    uint64_t key = mix_belongings(world_state(world) + 1, world, errand);
    key = mix_rough(mix_rough(key, body->at.x, grain), body->at.y, grain);
    key = mix_rough(mix_rough(key, body->speed.x, grain / 6), body->speed.y, grain / 6);
    key = hash_mix(key, (world->last.held & (HOLD_JUMP | HOLD_ROPE)) |
                            (unsigned)body->jump.air_jumps_used << 8);
    if (body->jump.phase == PHASE_HOVER || body->jump.phase == PHASE_PULL)
        key = hash_mix(key, body->jump.phase_ticks + 1);
    if (world->hook.flying)
        key = mix_rough(key, world->hook.target.at.x, 4 * grain);
    if (world->rope.held) {
        key = mix_rough(mix_rough(key, world->rope.anchor.at.x, 4 * grain), world->rope.anchor.at.y,
                        4 * grain);
        key = mix_rough(key, world->rope.length, 2 * grain);
    }
    if (search->plan.pilot.mood)
        key = hash_mix(key, (int64_t)search->plan.pilot.mood(flight));
    return mix_surroundings(key, world, grain);
}

static int toll_for(Search *search, const World *world, int errand)
{
    const Spot spot = spot_of(world->body.at);
    uint64_t key = mix_belongings(world_state(world) + 1, world, errand);
    key = hash_mix(hash_mix(key, spot.col / 3), spot.row);
    return min_int(tally_add(&search->visits, key), 1 << 16) * search->plan.toll / 16;
}

static int add_node(Search *search, SearchNode node)
{
    search->nodes =
        memory_reserve(search->nodes, &search->node_capacity, search->node_count + 1, sizeof node);
    search->nodes[search->node_count] = node;
    return (int)search->node_count++;
}

static void keep(Search *search, int node, const Flight *flight)
{
    search->nodes[node].flight = (int)search->flight_count;
    search->nodes[node].since_kept = 0;
    search->flights[search->flight_count++] = *flight;
}

void search_start(Search *search, const SearchPlan *plan, const Flight *start, Guide *guide,
                  Coverage *coverage, bool all_gems)
{
    *search = (Search){.plan = *plan, .guide = guide, .coverage = coverage, .all_gems = all_gems};
    /* Untouched pages cost nothing, and nothing is ever moved. */
    search->flights = memory_zeroed((size_t)min_int(MAX_FLIGHTS, plan->most_nodes), sizeof(Flight));
    const int errand = guide_next(guide, &start->world, 0);
    keep(search, add_node(search, (SearchNode){.parent = -1, .errand = (uint16_t)errand}), start);
    heap_push(&search->open, 0, 0);
}

void search_free(Search *search)
{
    free(search->nodes);
    free(search->flights);
    heap_free(&search->open);
    tally_free(&search->seen);
    tally_free(&search->visits);
    *search = (Search){0};
}

static Flight flight_of(const Search *search, int node)
{
    uint8_t choices[KEEP_EVERY];
    int count = 0;
    for (; search->nodes[node].flight < 0; node = search->nodes[node].parent)
        choices[count++] = search->nodes[node].choice;
    Flight flight = search->flights[search->nodes[node].flight];
    while (count > 0)
        search->plan.pilot.fly(&search->plan.pilot, &flight, choices[--count], NULL);
    return flight;
}

static void cover(Search *search, const World *world, int errand, int distance)
{
    Coverage *coverage = search->coverage;
    const Spot spot = spot_of(world->body.at);
    if (map_holds(world->map, spot))
        coverage->cells[map_index(world->map, spot)] = 1;
    if (errand > coverage->errands_run ||
        (errand == coverage->errands_run && distance < coverage->least_cost)) {
        coverage->errands_run = errand;
        coverage->least_cost = distance;
        coverage->nearest = world->body.at;
    }
    coverage->states++;
}

/* Returns whether the move wins. */
static bool try_move(Search *search, int parent, const Flight *from, int choice)
{
    const Pilot *pilot = &search->plan.pilot;
    Flight flight = *from;
    const World *world = &flight.world;
    if (!pilot->fly(pilot, &flight, choice, NULL) || world->deaths > from->world.deaths ||
        world->tick >= MAX_RUN_TICKS)
        return false;

    const SearchNode before = search->nodes[parent];
    const int errand = guide_next(search->guide, world, before.errand);
    SearchNode node = {parent,          -1,
                       before.spent,    (uint16_t)errand,
                       (uint8_t)choice, (uint8_t)(before.since_kept + 1)};
    if (world->won && (!search->all_gems || world->gem_count == world->map->gem_count)) {
        search->winner = add_node(search, node);
        return true;
    }
    if (world->won || tally_add(&search->seen, state_key(search, &flight, errand)) > 0)
        return false;

    const int distance = guide_distance(search->guide, errand, world->body.at);
    node.spent += pilot->ticks + (choice != before.choice ? CHANGE_COST : 0);
    if (errand != before.errand) /* a new errand must not look like a setback */
        node.spent -= distance + ERRAND_BONUS;
    cover(search, world, errand, distance);
    heap_push(&search->open, node.spent + distance + toll_for(search, world, errand),
              add_node(search, node));
    return false;
}

SearchStatus search_step(Search *search)
{
    if (search->open.count == 0)
        return SEARCH_EXHAUSTED;
    if (search->flight_count == MAX_FLIGHTS ||
        search->node_count >= (size_t)search->plan.most_nodes)
        return SEARCH_FULL;

    const int node = heap_pop(&search->open).item;
    const Flight flight = flight_of(search, node);
    if (search->nodes[node].since_kept == KEEP_EVERY)
        keep(search, node, &flight);
    for (int choice = 0; choice < search->plan.pilot.choices; choice++)
        if (try_move(search, node, &flight, choice))
            return SEARCH_FOUND;
    return SEARCH_GOING;
}

uint8_t *search_choices(const Search *search, size_t *count)
{
    *count = 0;
    for (int node = search->winner; node > 0; node = search->nodes[node].parent)
        ++*count;
    uint8_t *choices = memory_zeroed(*count, 1);
    size_t at = *count;
    for (int node = search->winner; node > 0; node = search->nodes[node].parent)
        choices[--at] = search->nodes[node].choice;
    return choices;
}

Script search_route(const Search *search)
{
    size_t count = 0;
    uint8_t *choices = search_choices(search, &count);
    Flight flight = search->flights[0];
    Script route = {0};
    for (size_t i = 0; i < count; i++)
        search->plan.pilot.fly(&search->plan.pilot, &flight, choices[i], &route);
    free(choices);
    return route;
}
