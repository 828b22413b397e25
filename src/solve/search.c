#include "solve/search.h"

#include <assert.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"

enum {
    KEEP_EVERY = 4, /* moves between kept states */
    MAX_STATES = 120000,
    WAYPOINT_BONUS = 400,
    GATE_GRAIN = 90,   /* ticks */
    FLIGHT_GRAIN = 30, /* likewise */
    TOLL_GRAIN = 64,   /* units, of a partner's place */
    CHANGE_COST = 3,   /* for a change of keys, so that routes come out calm */
};

struct SearchNode {
    int parent;
    int state; /* or -1 */
    int spent; /* the cost of the way here, less the waypoints reached */
    uint16_t waypoint;
    uint8_t choice;
    uint8_t since_kept;
};

static uint64_t mix_rough(uint64_t key, float number, float grain)
{
    return hash_mix(key, floor_int(number / grain + 0.5));
}

static uint64_t mix_belongings(uint64_t key, const World *world, int waypoint)
{
    for (int i = 0; i < world->map->gate_count; i++)
        key = hash_mix(key, (world->gate_ticks[i] + GATE_GRAIN - 1) / GATE_GRAIN);
    if (world->map->flying)
        key = hash_mix(key, 2 * (world->flight.ticks / FLIGHT_GRAIN) + world->flight.is_perched);
    return hash_mix(hash_mix(hash_mix(key, waypoint), world->keys_taken), world->doors_open);
}

/* Waiting is worth trying only beside something that moves. */
static uint64_t mix_surroundings(uint64_t key, const World *world, float grain)
{
    const Map *map = world->map;
    const Box near = box_around(world->hero.body.at, 128, 128);
    for (int i = 0; i < map->mover_count; i++) {
        const Mover *mover = &map->movers[i];
        if (mover->kind != MOVER_RAIL && boxes_overlap(near, mover->range) &&
            !(world->stomped >> i & 1))
            key = mix_rough(key, (float)course_lap_tick(&mover->course, world_clock(world, mover)),
                            min_float(grain * 1.5F, HUMAN_TICKS));
    }
    for (int i = 0; i < map->zone_count; i++)
        if (map->zones[i].kind == ZONE_CHASE &&
            zone_holds(&map->zones[i], spot_of(world->hero.body.at)))
            key = mix_rough(key, world->chases[map->zones[i].chase].front, 8 * grain);
    if (world->slider.mover != NO_MOVER)
        key = mix_rough(key, world->slider.along, 4 * grain);
    const Spot floor = {spot_of(world->hero.body.at).col, spot_of(world->hero.body.at).row + 1};
    if (world->busy_slabs && map_tile(map, floor) == TILE_CRUMBLE)
        key = hash_mix(key, world->slab_ticks[map_number(map, floor)] / 8);
    return key;
}

/* Only roughly, since the partner mostly waits. */
static uint64_t mix_partner(uint64_t key, const World *world, float grain)
{
    const Body *body = &world->partner.body;
    if (!world_is_pair(world))
        return key;
    key = hash_mix(key, climber_state(world, &world->partner));
    return mix_rough(mix_rough(key, body->at.x, grain), body->at.y, grain);
}

static uint64_t state_key(const Search *search, const SearchState *state, int waypoint)
{
    const World *world = &state->world;
    const Body *body = &world->hero.body;
    const float grain = search->plan.grain;
    uint64_t key = mix_belongings(world_state(world) + 1, world, waypoint);
    if (search->plan.all_gems || world->map->goal == GOAL_GEMS)
        key = hash_mix(key, 2 * world->gem_count + world->has_secret);
    key = mix_rough(mix_rough(key, body->at.x, grain), body->at.y, grain);
    key = mix_rough(mix_rough(key, body->speed.x, grain / 6), body->speed.y, grain / 6);
    key = hash_mix(key, (world->hero.last.held & (HOLD_JUMP | HOLD_ROPE)) |
                            (unsigned)body->jump.air_jumps_used << 8);
    if (body->jump.phase == PHASE_HOVER || body->jump.phase == PHASE_PULL)
        key = hash_mix(key, body->jump.phase_ticks + 1);
    if (world->hero.hook.flying)
        key = mix_rough(key, world->hero.hook.target.at.x, 4 * grain);
    if (world->hero.rope.held) {
        key = mix_rough(mix_rough(key, world->hero.rope.anchor.at.x, 4 * grain),
                        world->hero.rope.anchor.at.y, 4 * grain);
        key = mix_rough(key, world->hero.rope.length, 2 * grain);
        key = mix_rough(key, min_float(world->hero.rope.swept, world->tuning.boost_degrees),
                        4 * grain);
    }
    if (search->plan.moves.memory_hash)
        key = hash_mix(key, (int64_t)search->plan.moves.memory_hash(state));
    if (world_is_pair(world))
        key = hash_mix(key, (world->hero.waking_ticks + world->partner.waking_ticks) / 4);
    return mix_surroundings(mix_partner(key, world, 2 * grain), world, grain);
}

static int toll_for(Search *search, const World *world, int waypoint)
{
    const Spot spot = spot_of(world->hero.body.at);
    uint64_t key = mix_belongings(world_state(world) + 1, world, waypoint);
    key = mix_partner(hash_mix(hash_mix(key, spot.col / 3), spot.row), world, TOLL_GRAIN);
    return min_int(hash_counter_add(&search->visits, key), 1 << 16) * search->plan.toll / 16;
}

static int add_node(Search *search, SearchNode node)
{
    search->nodes =
        memory_reserve(search->nodes, &search->node_capacity, search->node_count + 1, sizeof node);
    search->nodes[search->node_count] = node;
    return (int)search->node_count++;
}

static void keep(Search *search, int node, const SearchState *state)
{
    assert(search->state_count < MAX_STATES);
    search->nodes[node].state = (int)search->state_count;
    search->nodes[node].since_kept = 0;
    search->states[search->state_count++] = *state;
}

void search_start(Search *search, const SearchPlan *plan, const SearchState *start,
                  Heuristic *heuristic, Coverage *coverage)
{
    assert(plan->moves.choices <= UINT8_MAX);
    *search = (Search){.plan = *plan, .heuristic = heuristic, .coverage = coverage};
    /* Untouched pages cost nothing, and nothing is ever moved. */
    search->states =
        memory_zeroed((size_t)min_int(MAX_STATES, plan->most_nodes), sizeof(SearchState));
    search->last_waypoints =
        memory_zeroed((size_t)heuristic->map->cols * (size_t)heuristic->map->rows,
                      sizeof *search->last_waypoints);
    const int waypoint = heuristic_next(heuristic, &start->world, plan->first_waypoint);
    keep(search, add_node(search, (SearchNode){.parent = -1, .waypoint = (uint16_t)waypoint}),
         start);
    heap_push(&search->open, 0, 0);
}

void search_free(Search *search)
{
    free(search->nodes);
    free(search->states);
    free(search->last_waypoints);
    heap_free(&search->open);
    hash_counter_free(&search->seen);
    hash_counter_free(&search->visits);
    *search = (Search){0};
}

static SearchState state_of(const Search *search, int node)
{
    uint8_t choices[KEEP_EVERY];
    int count = 0;
    for (; search->nodes[node].state < 0; node = search->nodes[node].parent)
        choices[count++] = search->nodes[node].choice;
    SearchState state = search->states[search->nodes[node].state];
    while (count > 0)
        search->plan.moves.play(&search->plan.moves, &state, choices[--count], NULL);
    return state;
}

static void cover(Search *search, const World *world, int waypoint, int distance)
{
    Coverage *coverage = search->coverage;
    const Spot spot = spot_of(world->hero.body.at);
    search->last_waypoint = max_int(search->last_waypoint, waypoint);
    if (map_holds(world->map, spot) &&
        search->last_waypoints[map_index(world->map, spot)] <= waypoint) {
        search->last_waypoints[map_index(world->map, spot)] = (uint16_t)(waypoint + 1);
        if (waypoint == search->last_waypoint)
            search->idle_steps = 0;
        coverage->cells[map_index(world->map, spot)] = 1;
    }
    if (waypoint > coverage->waypoints_reached ||
        (waypoint == coverage->waypoints_reached && distance < coverage->least_cost)) {
        coverage->waypoints_reached = waypoint;
        coverage->least_cost = distance;
        coverage->nearest = world->hero.body.at;
    }
    coverage->states++;
}

static bool is_goal(const SearchPlan *plan, const World *world)
{
    const Map *map = world->map;
    if (plan->ends && world->checkpoint != NO_CHECKPOINT && plan->ends[world->checkpoint])
        return true;
    if (plan->is_far_enough && plan->is_far_enough(plan->context, world))
        return true;
    return world->won && (!plan->all_gems || (world->gem_count == map->gem_count &&
                                              world->has_secret == map->secret_count));
}

/* Returns whether the move wins. */
static bool try_move(Search *search, int parent, const SearchState *from, int choice)
{
    const MoveSet *moves = &search->plan.moves;
    SearchState state = *from;
    const World *world = &state.world;
    if (!moves->play(moves, &state, choice, NULL) || world->deaths > from->world.deaths ||
        world->tick >= MAX_RUN_TICKS)
        return false;

    const SearchNode before = search->nodes[parent];
    const int waypoint = heuristic_next(search->heuristic, world, before.waypoint);
    SearchNode node = {parent,          -1,
                       before.spent,    (uint16_t)waypoint,
                       (uint8_t)choice, (uint8_t)(before.since_kept + 1)};
    if (is_goal(&search->plan, world)) {
        search->winner = add_node(search, node);
        return true;
    }
    if (world->won || hash_counter_add(&search->seen, state_key(search, &state, waypoint)) > 0)
        return false;

    const int distance = search->plan.distance
                             ? search->plan.distance(search->plan.context, world)
                             : heuristic_distance(search->heuristic, waypoint, world);
    node.spent +=
        moves->ticks * (1 + search->plan.haste) + (choice != before.choice ? CHANGE_COST : 0);
    if (waypoint != before.waypoint) /* a new waypoint must not look like a setback */
        node.spent -= distance + WAYPOINT_BONUS;
    cover(search, world, waypoint, distance);
    heap_push(&search->open, node.spent + distance + toll_for(search, world, waypoint),
              add_node(search, node));
    return false;
}

SearchStatus search_step(Search *search)
{
    if (search->open.count == 0)
        return SEARCH_EXHAUSTED;
    if (search->state_count == MAX_STATES || search->node_count >= (size_t)search->plan.most_nodes)
        return SEARCH_FULL;

    search->idle_steps++;
    const int node = heap_pop(&search->open).item;
    const SearchState state = state_of(search, node);
    if (search->nodes[node].since_kept == KEEP_EVERY)
        keep(search, node, &state);
    for (int choice = 0; choice < search->plan.moves.choices; choice++)
        if (try_move(search, node, &state, choice))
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
    SearchState state = search->states[0];
    Script route = {0};
    for (size_t i = 0; i < count; i++)
        search->plan.moves.play(&search->plan.moves, &state, choices[i], &route);
    free(choices);
    return route;
}
