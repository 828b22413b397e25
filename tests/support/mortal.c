#include "support/mortal.h"

#include <stdlib.h>
#include <string.h>

#include "base/dice.h"
#include "base/memory.h"
#include "core/bird.h"
#include "core/step.h"
#include "run/playback.h"
#include "solve/search.h"
#include "solve/trail.h"

enum { REACTION_TICKS = 12, PATIENCE = 5, MOST_BAFFLEMENTS = 12, MOST_LOST_TICKS = 72 };
/* A plan must rejoin the route this far on, and is made again when less than half of it is left. */
enum {
    PLANNED_TICKS = 200,
    REJOINING_UNITS = 40,
};
/* It looks for a way in each of these in turn; and where it has a footing, for longer. */
typedef enum { APPROACH_QUICK, APPROACH_BY_TRAIL, APPROACH_ANY } Approach;
enum {
    QUICK_NODES = 1000,
    AIRBORNE_NODES = 3000,
    FOOTING_NODES = 12000,
    PUZZLED_NODES = 60000,
    MOST_RETIMING = 5
};
enum { MOST_PLAN_TICKS = 3600, MARGIN_TICKS = 4 };

typedef struct {
    World world;
    Script run;
    Dice dice;
    Trail trail;
    int place; /* on the trail */
    Heuristic heuristic;
    Coverage coverage;
    int waypoint, checkpoint_waypoint;
    Actions plan[MOST_PLAN_TICKS]; /* from the next tick */
    int plan_ticks;
    int bafflements; /* times that it has stood with no plan */
    int lost_ticks;  /* for which it has had none */
} Mortal;

/* The sum of three rolls has a standard deviation of 2.4 ticks. */
static int roll_slip(Dice *dice)
{
    int slip = 0;
    for (int roll = 0; roll < 3; roll++)
        slip += dice_between(dice, -2, 2);
    return slip;
}

static int errands_of(const Mortal *mortal, const World *world)
{
    return trail_errands(world, heuristic_next(&mortal->heuristic, world, mortal->waypoint));
}

/* The tick of the route, that much further on or more, that this world is at; or 0. */
static int rejoining_tick(const Mortal *mortal, const World *world, int ticks_on)
{
    const Trail *trail = &mortal->trail;
    const int first = mortal->place + ticks_on;
    if (first >= trail->ticks || trail->prints[first].errands > errands_of(mortal, world))
        return 0;
    const int tick = trail_nearest(trail, world->hero.body.at, errands_of(mortal, world), first,
                                   first + 2 * PLANNED_TICKS);
    if (trail->prints[tick].has_open_gate && !trail_has_open_gate(world))
        return 0;
    const Vec gap = vec_sub(trail->prints[tick].at, world->hero.body.at);
    return vec_length((Vec){gap.x, 2 * gap.y}) < (float)REJOINING_UNITS ? tick : 0;
}

static bool has_rejoined(const Mortal *mortal, const World *world, int ticks_on)
{
    if (world->map->flying)
        return world->flight.ticks >= mortal->world.flight.ticks + ticks_on &&
               world->hero.rope.held && world->hero.rope.anchor.mover != NO_MOVER &&
               !bird_shakes_in(world, HUMAN_TICKS);
    return world_state(world) != STATE_AIR && rejoining_tick(mortal, world, ticks_on);
}

static bool is_far_enough(const void *mortal, const World *world)
{
    return has_rejoined(mortal, world, PLANNED_TICKS);
}

/* The route cannot be followed past a pull ring that has not been pulled. */
static int last_in_reach(const Mortal *mortal, const World *world, int end)
{
    const Footprint *prints = mortal->trail.prints;
    for (int tick = mortal->place + 1; tick < min_int(end, mortal->trail.ticks); tick++)
        if (prints[tick].has_open_gate && !prints[tick - 1].has_open_gate &&
            !trail_has_open_gate(world))
            return tick - 1;
    return end;
}

static int distance_by_trail(const void *context, const World *world)
{
    enum { TICK_UNITS = 4 };
    const Mortal *mortal = context;
    const int end = mortal->place + PLANNED_TICKS + REACTION_TICKS;
    const int tick =
        trail_nearest(&mortal->trail, world->hero.body.at, errands_of(mortal, world),
                      mortal->place - PLANNED_TICKS / 2, last_in_reach(mortal, world, end));
    return TICK_UNITS * (end - tick) +
           (int)vec_distance(mortal->trail.prints[tick].at, world->hero.body.at);
}

/* If its first `lead` ticks were left out; or, below 0, if it began that much later. */
static bool plan_holds(const Mortal *mortal, int lead)
{
    World world = mortal->world;
    for (int tick = lead; tick < mortal->plan_ticks && world_is_live(&world); tick++)
        world_step(&world, tick < 0 ? world.hero.last : mortal->plan[tick]);
    return mortal->plan_ticks > abs(lead) && mortal->plan_ticks - lead <= MOST_PLAN_TICKS &&
           (world.won || (!world.dead_ticks && has_rejoined(mortal, &world, PLANNED_TICKS / 2)));
}

static void shift_plan(Mortal *mortal, int lead)
{
    mortal->plan_ticks = max_int(0, mortal->plan_ticks - lead);
    if (mortal->plan_ticks > 0)
        memmove(mortal->plan + max_int(0, -lead), mortal->plan + max_int(0, lead),
                (size_t)(mortal->plan_ticks - max_int(0, -lead)) * sizeof(Actions));
    for (int tick = 0; tick < -lead; tick++)
        mortal->plan[tick] = mortal->world.hero.last;
}

/* Most slips are made good by doing the same a little sooner or later. */
static bool retime_plan(Mortal *mortal)
{
    for (int lead = 0; lead <= MOST_RETIMING; lead = (lead <= 0) - lead) {
        if (plan_holds(mortal, lead)) {
            shift_plan(mortal, lead);
            return true;
        }
    }
    return false;
}

static bool make_plan(Mortal *mortal, Approach approach)
{
    const SearchPlan plan = {.moves = moves_of_actions(&mortal->world, HUMAN_TICKS, true),
                             .grain = 8,
                             .toll = 32,
                             .most_nodes = approach == APPROACH_QUICK          ? QUICK_NODES
                                           : !mortal->world.hero.body.grounded ? AIRBORNE_NODES
                                           : mortal->lost_ticks && approach == APPROACH_ANY
                                               ? PUZZLED_NODES
                                               : FOOTING_NODES,
                             .haste = approach == APPROACH_QUICK,
                             .distance = approach == APPROACH_BY_TRAIL ? distance_by_trail : NULL,
                             .is_far_enough = is_far_enough,
                             .context = mortal,
                             .first_waypoint = mortal->waypoint};
    Search search;
    SearchStatus status = SEARCH_GOING;
    search_start(&search, &plan, &(SearchState){.world = mortal->world}, &mortal->heuristic,
                 &mortal->coverage);
    while (status == SEARCH_GOING)
        status = search_step(&search);
    if (status == SEARCH_FOUND) {
        Script keys = search_route(&search);
        mortal->plan_ticks = 0;
        for (const ScriptLine *line = keys.lines; line != script_end(&keys); line++)
            for (int tick = 0; tick < line->ticks && mortal->plan_ticks < MOST_PLAN_TICKS; tick++)
                mortal->plan[mortal->plan_ticks++] = line->actions.of[0];
        script_free(&keys);
    }
    search_free(&search);
    return status == SEARCH_FOUND;
}

/* The keys that the route presses from here. */
static bool recall_route(Mortal *mortal)
{
    const Trail *trail = &mortal->trail;
    mortal->plan_ticks = min_int(2 * PLANNED_TICKS, trail->ticks - mortal->place - 1);
    for (int tick = 0; tick < mortal->plan_ticks; tick++)
        mortal->plan[tick] = trail->prints[mortal->place + 1 + tick].actions;
    return retime_plan(mortal);
}

static void step(Mortal *mortal, Actions actions)
{
    World *world = &mortal->world;
    const unsigned events = world_step(world, actions);
    script_hold(&mortal->run, 1, actions);
    const bool is_back = events & DID_RESPAWN;
    mortal->lost_ticks *= !is_back;
    mortal->waypoint = heuristic_next(&mortal->heuristic, world,
                                      is_back ? mortal->checkpoint_waypoint : mortal->waypoint);
    if (events & DID_CHECKPOINT)
        mortal->checkpoint_waypoint = mortal->waypoint;
    mortal->place = trail_nearest(&mortal->trail, world->hero.body.at, errands_of(mortal, world),
                                  is_back ? 0 : mortal->place - MARGIN_TICKS,
                                  last_in_reach(mortal, world, mortal->place + PLANNED_TICKS / 4));
    mortal->place = max_int(mortal->place, rejoining_tick(mortal, world, PLANNED_TICKS / 4));
}

/* It plays until it has had time to see how the next change of keys went. */
static void play_plan(Mortal *mortal)
{
    mortal->lost_ticks = 0;
    Actions meant = mortal->world.hero.last;
    int tick = 0;
    int end = min_int(mortal->plan_ticks, PLANNED_TICKS / 4);
    for (int change = 0; change < end && world_is_live(&mortal->world); change++) {
        if (actions_equal(mortal->plan[change], meant))
            continue;
        const int due = change + roll_slip(&mortal->dice);
        end = tick == 0 ? min_int(mortal->plan_ticks, max_int(due, change) + REACTION_TICKS) : end;
        for (; tick < due && world_is_live(&mortal->world); tick++)
            step(mortal, meant);
        meant = mortal->plan[change];
        if (world_is_live(&mortal->world))
            step(mortal, meant);
        tick++;
    }
    for (; tick < end && world_is_live(&mortal->world); tick++)
        step(mortal, meant);
    shift_plan(mortal, tick);
}

static void wait_for(Mortal *mortal, int ticks, unsigned held)
{
    mortal->plan_ticks = 0;
    for (; ticks > 0 && !mortal->world.won; ticks--)
        step(mortal, (Actions){.held = held});
}

/* With no plan it hopes to land somewhere; and if it has, it goes back to its checkpoint. */
static void flounder(Mortal *mortal)
{
    const World *world = &mortal->world;
    const unsigned way = world->hero.last.held & (HOLD_LEFT | HOLD_RIGHT);
    mortal->bafflements += world->hero.body.grounded;
    mortal->lost_ticks += 2 * REACTION_TICKS;
    wait_for(mortal, 2 * REACTION_TICKS,
             mortal->lost_ticks > MOST_LOST_TICKS ? HOLD_CHECKPOINT
             : world->hero.body.grounded          ? 0
                                                  : way);
}

Script mortal_play(const World *start, const Script *route, uint32_t seed)
{
    const Map *map = start->map;
    Mortal *mortal = memory_zeroed(1, sizeof *mortal);
    const World *world = &mortal->world;
    mortal->world = *start;
    mortal->dice = dice_branch((Dice){seed}, 0);
    mortal->coverage.cells = memory_zeroed((size_t)map->cols, (size_t)map->rows);
    heuristic_init(&mortal->heuristic, start, false);
    mortal->trail = trail_of(start, route, &mortal->heuristic);
    while (!world->won && world->tick < PATIENCE * route->ticks &&
           mortal->bafflements < MOST_BAFFLEMENTS) {
        if (world->dead_ticks)
            wait_for(mortal, world->dead_ticks + REACTION_TICKS, 0);
        else if (retime_plan(mortal) || make_plan(mortal, APPROACH_QUICK) || recall_route(mortal) ||
                 (!map->flying && make_plan(mortal, APPROACH_BY_TRAIL)) ||
                 make_plan(mortal, APPROACH_ANY))
            play_plan(mortal);
        else
            flounder(mortal);
    }
    if (!world->won)
        script_free(&mortal->run);
    const Script run = mortal->run;
    heuristic_free(&mortal->heuristic);
    free(mortal->coverage.cells);
    free(mortal->trail.prints);
    free(mortal);
    return run;
}

int mortal_par_ticks(const World *start, const Script *run, int route_ticks, int world)
{
    int last_start = 0;
    for (Playback playback = {.world = *start}; playback_step(&playback, run);)
        if (playback.world.events & DID_RESPAWN && playback.world.checkpoint == NO_CHECKPOINT)
            last_start = playback.world.tick;
    const int ticks = (run->ticks - last_start) * (130 - 5 * world) / 100;
    return ceil_int((double)max_int(ticks, route_ticks) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
}
