#include "solve/rater.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solve/blind.h"
#include "solve/forgiveness.h"
#include "solve/key_moves.h"
#include "solve/pilot.h"

/* Budgets are in states and not in seconds, so that a rating is the same on every machine. */
enum {
    SLICE_STATES = 200,
    FIRST_ROUTE_STATES = 150000,
    FASTER_ROUTE_STATES = 12000,
    KEY_STATES = 80000,
    ALONE_STATES = 30000,
    RETURN_STATES = 60000,
    CAREFUL_STATES = 2000,
    SLICE_RHYTHMS = 10,
};

static const int hastes[] = {0, 1, 2};
/* A route of long, slow moves can be found only where there is room for it. */
static const int careful_ticks[] = {14, 18, 23, 10};
/* A stretch is judged by the pilot's routes, then by those, and last by the fastest. */
enum { JUDGED_ROUTES = 1 + COUNT_OF(careful_ticks) + 1 };

int rater_par_ticks(const Script *route)
{
    return ceil_int(1.25 * route->ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND;
}

Rater *rater_new(const World *start)
{
    Rater *rater = memory_zeroed(1, sizeof *rater);
    rater->start = *start;
    rater->kind_enough = 100;
    return rater;
}

void rater_free(Rater *rater)
{
    if (!rater)
        return;
    solver_free(rater->solver);
    script_free(&rater->rating.route);
    free(rater->rating.stretches);
    free(rater);
}

static void drop_search(Rater *rater)
{
    solver_free(rater->solver);
    rater->solver = NULL;
}

static void enter(Rater *rater, RaterStage stage)
{
    rater->stage = stage;
    rater->item = 0;
}

/* Starts the search if it has not begun, and runs a slice of it. It gives up after `states`. */
static SolverStatus search(Rater *rater, const SearchState *start, SolverOptions options,
                           int states)
{
    if (!rater->solver) {
        rater->solver = solver_new(start, options);
        rater->states_left = states;
    }
    const SolverStatus status = solver_run(rater->solver, SLICE_STATES);
    rater->states_left -= SLICE_STATES;
    return status == SOLVER_WORKING && rater->states_left <= 0 ? SOLVER_GAVE_UP : status;
}

static void measure_route(Rater *rater)
{
    Rating *rating = &rater->rating;
    rating->winnable = true;
    rating->is_for_two = world_is_pair(&rater->start);
    rating->par_ticks = rater_par_ticks(&rating->route);
    rating->swings = swings_of(&rater->start, &rating->route);
    rating->stretches = stretches_of(&rater->start, &rating->route, &rating->stretch_count);
}

void rater_take_route(Rater *rater, const Script *route)
{
    rater->rating.route = script_copy(route);
    measure_route(rater);
    enter(rater, RATER_ROPE);
}

static void find_route(Rater *rater)
{
    Script *best = &rater->rating.route;
    const SolverStatus status = search(rater, &(SearchState){.world = rater->start},
                                       (SolverOptions){.human = true, .haste = hastes[rater->item]},
                                       rater->item ? FASTER_ROUTE_STATES : FIRST_ROUTE_STATES);
    if (status == SOLVER_WORKING)
        return;
    if (status == SOLVER_GAVE_UP && best->ticks == 0) {
        enter(rater, RATER_DONE);
        return;
    }
    if (status == SOLVER_FOUND && (best->ticks == 0 || rater->solver->route.ticks < best->ticks)) {
        script_free(best);
        *best = script_copy(&rater->solver->route);
    }
    drop_search(rater);
    if (status == SOLVER_FOUND && ++rater->item < COUNT_OF(hastes))
        return;
    measure_route(rater);
    enter(rater, RATER_KEYS);
}

static void find_keys(Rater *rater)
{
    const Typist typist =
        typist_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS, USUAL_REPEAT_HERTZ, true);
    const SearchState start = key_moves_start(&rater->start, &typist);
    rater->moves = key_moves();
    const SolverStatus status =
        search(rater, &start, (SolverOptions){.human = true, .moves = &rater->moves}, KEY_STATES);
    if (status == SOLVER_WORKING)
        return;
    rater->rating.without_releases = status == SOLVER_FOUND;
    drop_search(rater);
    enter(rater, world_is_pair(&rater->start) ? RATER_ALONE : RATER_ROPE);
}

static void try_alone(Rater *rater)
{
    SearchState start = {.world = rater->start};
    start.world.climber_count = 1;
    const SolverStatus status = search(rater, &start, (SolverOptions){0}, ALONE_STATES);
    if (status == SOLVER_WORKING)
        return;
    rater->rating.needs_partner = status != SOLVER_FOUND;
    drop_search(rater);
    enter(rater, RATER_ROPE);
}

static void try_without_rope(Rater *rater)
{
    Rating *rating = &rater->rating;
    Stretch *stretch = &rating->stretches[rater->item];
    SearchState start = {.world = stretch->start};
    start.world.tuning.hook = HOOK_NONE;
    const SolverStatus status =
        rater->start.tuning.hook == HOOK_NONE
            ? SOLVER_FOUND
            : search(rater, &start, (SolverOptions){.ends = stretch->ends}, ROPELESS_STATES);
    if (status == SOLVER_WORKING)
        return;
    /* The search may give up where the route itself has done without. */
    stretch->needs_rope = status != SOLVER_FOUND && stretch->uses_rope;
    stretch->has_way_on = status == SOLVER_FOUND;
    rating->needs_rope |= stretch->needs_rope;
    drop_search(rater);
    if (++rater->item == rating->stretch_count || (rater->is_brief && rating->needs_rope))
        enter(rater, RATER_BLIND);
}

static bool turns_back(const Rating *rating)
{
    for (int i = 1; i < rating->stretch_count; i++)
        if (rating->stretches[i].way != rating->stretches[0].way)
            return true;
    return false;
}

static void play_blind(Rater *rater)
{
    Rating *rating = &rater->rating;
    const int end = min_int(rater->item + SLICE_RHYTHMS, BLIND_RHYTHMS);
    rating->turning_wins += blind_turning_wins(&rater->start, &rating->route, rater->item, end);
    for (; rater->item < end && !(rater->is_brief && turns_back(rating)); rater->item++) {
        rating->blind_wins += blind_wins(&rater->start, rating->stretches[0].way, rater->item);
        for (Stretch *stretch = rating->stretches;
             stretch < rating->stretches + rating->stretch_count && !rater->is_brief; stretch++)
            stretch->is_passed_blind =
                stretch->is_passed_blind || blind_passes(stretch, rater->item);
    }
    rater->item = end;
    if (rater->item == BLIND_RHYTHMS)
        enter(rater, RATER_FORGIVENESS);
}

static void judge_route(Stretch *stretch, const World *start, const Script *route, int first_tick,
                        int last_tick)
{
    stretch_keep_kinder(stretch, forgiveness_of(start, route, first_tick, last_tick,
                                                ((float)stretch->forgiveness + 0.5F) / 100));
}

/* False while the search for a route of moves that long goes on. */
static bool judge_careful(Rater *rater, Stretch *stretch, int move_ticks)
{
    rater->moves = moves_of_actions(&rater->start, move_ticks, true);
    const SolverStatus status =
        search(rater, &(SearchState){.world = stretch->start},
               (SolverOptions){.moves = &rater->moves, .ends = stretch->ends}, CAREFUL_STATES);
    if (status == SOLVER_WORKING)
        return false;
    stretch->has_way_on |= status == SOLVER_FOUND;
    if (status == SOLVER_FOUND)
        judge_route(stretch, &stretch->start, &rater->solver->route, 0, rater->solver->route.ticks);
    drop_search(rater);
    return true;
}

/* Each stretch is judged by the kindest of several routes. */
static void judge_stretch(Rater *rater)
{
    Rating *rating = &rater->rating;
    Stretch *stretch = &rating->stretches[rater->item / JUDGED_ROUTES];
    const int route = rater->item % JUDGED_ROUTES;
    if (stretch->forgiveness < rater->kind_enough) {
        if (route == 0)
            pilot_judge(stretch, rater->kind_enough);
        else if (route == JUDGED_ROUTES - 1)
            judge_route(stretch, &rater->start, &rating->route, stretch->first_tick,
                        stretch->end_tick);
        else if (!judge_careful(rater, stretch, careful_ticks[route - 1]))
            return;
    }
    if (++rater->item < JUDGED_ROUTES * rating->stretch_count)
        return;
    rating->forgiveness = 100;
    for (int i = 0; i < rating->stretch_count; i++)
        rating->forgiveness = min_int(rating->forgiveness, rating->stretches[i].forgiveness);
    enter(rater, RATER_RETURN);
}

/* The route passes a checkpoint at speed and with gates open, but a death leaves neither. */
static void try_after_death(Rater *rater)
{
    Stretch *stretch = &rater->rating.stretches[rater->item];
    const SolverStatus status = rater->item == 0 || stretch->has_way_on
                                    ? SOLVER_FOUND
                                    : search(rater, &(SearchState){.world = stretch->start},
                                             (SolverOptions){.ends = stretch->ends}, RETURN_STATES);
    if (status == SOLVER_WORKING)
        return;
    stretch->is_trap = status != SOLVER_FOUND;
    drop_search(rater);
    if (++rater->item == rater->rating.stretch_count)
        enter(rater, RATER_DONE);
}

int rater_stage_percent(const Rater *rater)
{
    const int stretches = rater->rating.stretch_count;
    const int items[] = {COUNT_OF(hastes),          1,         1, stretches, BLIND_RHYTHMS,
                         JUDGED_ROUTES * stretches, stretches, 1};
    return 100 * rater->item / items[rater->stage];
}

bool rater_run(Rater *rater)
{
    static void (*const stages[RATER_DONE])(Rater *) = {find_route,       find_keys,  try_alone,
                                                        try_without_rope, play_blind, judge_stretch,
                                                        try_after_death};
    if (rater->stage != RATER_DONE)
        stages[rater->stage](rater);
    return rater->stage != RATER_DONE;
}
