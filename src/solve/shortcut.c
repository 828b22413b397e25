#include "solve/shortcut.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "run/playback.h"
#include "solve/hash_counter.h"
#include "solve/heap.h"
#include "solve/heuristic.h"
#include "solve/moves.h"
#include "solve/trail.h"

enum { ON_THE_ROUTE = -1, WAYPOINT_COST = 1 << 14 };
/* A run is judged by where its speed will have taken it this much later. */
enum { COASTING_TICKS = 6 };
enum { TRAIL_BEHIND = 10, TRAIL_AHEAD = 50, TRAIL_TICK_COST = 6 };

/* The move that led to a run, and the one before it. */
typedef struct {
    int before; /* or ON_THE_ROUTE */
    uint8_t choice;
} Link;

typedef struct {
    SearchState state;
    int link;       /* or ON_THE_ROUTE */
    uint8_t choice; /* that it has made since */
    int waypoint, trail_tick;
} Runner;

struct Shortcut {
    ShortcutPlan plan;
    MoveSet moves;
    World start;
    const Script *route;
    Playback on_route;
    Trail trail;
    Heuristic heuristic;
    Runner *runners, *candidates;
    int count, route_waypoint;
    Link *links;
    size_t link_count, link_capacity;
    int moves_made;
    int winner, winning_tick; /* a link, or ON_THE_ROUTE */
};

Shortcut *shortcut_new(const World *start, const Script *route, ShortcutPlan plan)
{
    Shortcut *shortcut = memory_zeroed(1, sizeof *shortcut);
    *shortcut = (Shortcut){.plan = plan,
                           .moves = moves_of_actions(start, plan.move_ticks, false),
                           .start = *start,
                           .route = route,
                           .on_route.world = *start,
                           .runners = memory_zeroed((size_t)plan.width + 1, sizeof(Runner)),
                           .winner = ON_THE_ROUTE};
    heuristic_init(&shortcut->heuristic, start, false);
    shortcut->trail = trail_of(start, route, &shortcut->heuristic);
    shortcut->winning_tick = shortcut->trail.ticks - 1;
    shortcut->candidates =
        memory_zeroed(((size_t)plan.width + 1) * (size_t)shortcut->moves.choices, sizeof(Runner));
    return shortcut;
}

void shortcut_free(Shortcut *shortcut)
{
    if (!shortcut)
        return;
    heuristic_free(&shortcut->heuristic);
    free(shortcut->trail.prints);
    free(shortcut->runners);
    free(shortcut->candidates);
    free(shortcut->links);
    free(shortcut);
}

static int add_link(Shortcut *shortcut, const Runner *runner)
{
    shortcut->links = memory_reserve(shortcut->links, &shortcut->link_capacity,
                                     shortcut->link_count + 1, sizeof(Link));
    shortcut->links[shortcut->link_count] = (Link){runner->link, runner->choice};
    return (int)shortcut->link_count++;
}

/* Less is further on. */
static int cost_of(Shortcut *shortcut, Runner *runner)
{
    const World *world = &runner->state.world;
    const Vec soon =
        vec_add(world->hero.body.at, vec_scale(world->hero.body.speed, COASTING_TICKS));
    runner->waypoint = heuristic_next(&shortcut->heuristic, world, runner->waypoint);
    if (shortcut->plan.strays)
        return heuristic_distance(&shortcut->heuristic, runner->waypoint, world) -
               (int)(COASTING_TICKS * vec_length(world->hero.body.speed)) -
               WAYPOINT_COST * runner->waypoint;
    runner->trail_tick =
        trail_nearest(&shortcut->trail, soon, trail_errands(world, runner->waypoint),
                      runner->trail_tick - TRAIL_BEHIND, runner->trail_tick + TRAIL_AHEAD);
    const float astray = vec_distance(soon, shortcut->trail.prints[runner->trail_tick].at);
    return (int)astray - TRAIL_TICK_COST * runner->trail_tick - WAYPOINT_COST * runner->waypoint;
}

/* Only one run of a kind is kept, or the beam would fill with copies of one that is doomed. */
static uint64_t kind_of(const World *world)
{
    const Body *body = &world->hero.body;
    uint64_t key =
        hash_mix(world_state(world) + 1, 2 * world->hero.hook.flying + body->jump.can_cut);
    key = hash_mix(hash_mix(key, floor_int(body->at.x / 10)), floor_int(body->at.y / 10));
    return hash_mix(hash_mix(key, floor_int(body->speed.x / 1.5)), floor_int(body->speed.y / 1.5));
}

static void try_moves(Shortcut *shortcut, const Runner *runner, Heap *ranks)
{
    for (int choice = 0; choice < shortcut->moves.choices; choice++) {
        Runner *next = &shortcut->candidates[ranks->count];
        const World *world = &next->state.world;
        *next = *runner;
        next->choice = (uint8_t)choice;
        if (!shortcut->moves.play(&shortcut->moves, &next->state, choice, NULL) || world->deaths)
            continue;
        if (!world->won) {
            heap_push(ranks, cost_of(shortcut, next), (int)ranks->count);
        } else if (world->tick < shortcut->winning_tick) {
            shortcut->winner = add_link(shortcut, next);
            shortcut->winning_tick = world->tick;
        }
    }
}

static void keep_the_best(Shortcut *shortcut, Heap *ranks)
{
    HashCounter kinds = {0};
    for (shortcut->count = 0; shortcut->count < shortcut->plan.width && ranks->count > 0;) {
        Runner *runner = &shortcut->candidates[heap_pop(ranks).item];
        if (hash_counter_add(&kinds, kind_of(&runner->state.world)) > 0)
            continue;
        runner->link = add_link(shortcut, runner);
        shortcut->runners[shortcut->count++] = *runner;
    }
    hash_counter_free(&kinds);
}

bool shortcut_run(Shortcut *shortcut)
{
    const World *on_route = &shortcut->on_route.world;
    if (on_route->tick >= shortcut->winning_tick)
        return false;
    Heap ranks = {0};
    shortcut->runners[shortcut->count++] = (Runner){.state.world = *on_route,
                                                    .link = ON_THE_ROUTE,
                                                    .waypoint = shortcut->route_waypoint,
                                                    .trail_tick = on_route->tick};
    for (int i = 0; i < shortcut->count; i++)
        try_moves(shortcut, &shortcut->runners[i], &ranks);
    keep_the_best(shortcut, &ranks);
    heap_free(&ranks);
    for (int tick = 0; tick < shortcut->plan.move_ticks; tick++)
        playback_step(&shortcut->on_route, shortcut->route);
    shortcut->route_waypoint =
        heuristic_next(&shortcut->heuristic, on_route, shortcut->route_waypoint);
    shortcut->moves_made++;
    return true;
}

Script shortcut_route(const Shortcut *shortcut)
{
    uint8_t *choices = memory_zeroed((size_t)shortcut->moves_made, 1);
    int first = shortcut->moves_made;
    for (int link = shortcut->winner; link != ON_THE_ROUTE; link = shortcut->links[link].before)
        choices[--first] = shortcut->links[link].choice;

    Script route = {0};
    Playback playback = {.world = shortcut->start};
    while (route.ticks < first * shortcut->plan.move_ticks &&
           playback_step(&playback, shortcut->route))
        script_hold(&route, 1, playback.world.hero.last);
    SearchState state = {.world = playback.world};
    for (int move = first; move < shortcut->moves_made; move++)
        shortcut->moves.play(&shortcut->moves, &state, choices[move], &route);
    free(choices);
    return route;
}
