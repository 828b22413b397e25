#include "solve/solver.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "solve/walled_off.h"

/* A search that gets nowhere new for this many steps may have gone past a waypoint. */
enum { STALL_STEPS = 2000 };

typedef struct {
    int ticks; /* of a move, unless the route is for a human */
    float grain;
    int toll;
    int most_nodes;
} Stage;

/* Each starts afresh, since a search that has lost its way seldom finds it again. */
static const Stage stages[] = {
    {10, 8, 32, 150000},  {10, 5, 96, 300000}, {6, 6, 32, 400000},
    {10, 3, 16, 1500000}, {4, 4, 48, 2000000}, {2, 2, 32, 3000000},
};

static void start_stage(Solver *solver)
{
    const Stage *stage = &stages[solver->stage];
    const SolverOptions *options = &solver->options;
    const World *world = &solver->start.world;
    const int ticks = options->human ? HUMAN_TICKS : stage->ticks;
    const MoveSet plain = options->together && world_is_pair(world)
                              ? moves_together(ticks, options->human)
                              : moves_of_actions(world, ticks, options->human);
    const SearchPlan plan = {.moves = options->moves ? *options->moves : plain,
                             .grain = stage->grain,
                             .toll = stage->toll,
                             .most_nodes = stage->most_nodes,
                             .haste = options->haste,
                             .all_gems = options->all_gems,
                             .ends = options->ends};
    search_start(&solver->search, &plan, &solver->start, &solver->heuristic, &solver->coverage);
}

Solver *solver_new(const SearchState *start, SolverOptions options)
{
    const Map *map = start->world.map;
    Solver *solver = memory_zeroed(1, sizeof *solver);
    solver->options = options;
    solver->start = *start;
    solver->coverage = (Coverage){.cells = memory_zeroed((size_t)map->cols, (size_t)map->rows),
                                  .least_cost = INT_MAX,
                                  .nearest = start->world.hero.body.at};
    heuristic_init(&solver->heuristic, &start->world, options.all_gems);
    solver->furthest.waypoints_reached = -1;
    solver->best_order = memory_zeroed((size_t)solver->heuristic.waypoint_count, sizeof(Waypoint));
    start_stage(solver);
    solver->is_walled_off = !options.ends && walled_off(map, spot_of(start->world.hero.body.at),
                                                        options.all_gems, &solver->walled_off);
    solver->status = solver->is_walled_off ? SOLVER_GAVE_UP : SOLVER_WORKING;
    return solver;
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    search_free(&solver->search);
    heuristic_free(&solver->heuristic);
    script_free(&solver->route);
    free(solver->best_order);
    free(solver->coverage.cells);
    free(solver);
}

static void keep_if_furthest(Solver *solver)
{
    const Coverage *now = &solver->coverage;
    const Coverage *best = &solver->furthest;
    if (now->waypoints_reached < best->waypoints_reached ||
        (now->waypoints_reached == best->waypoints_reached && now->least_cost >= best->least_cost))
        return;
    solver->furthest = *now;
    memcpy(solver->best_order, solver->heuristic.waypoints,
           (size_t)solver->heuristic.waypoint_count * sizeof(Waypoint));
}

/* A waypoint that cannot be reached may lie before a drop or a door that only leads one way. */
static bool try_another_order(Solver *solver)
{
    Heuristic *heuristic = &solver->heuristic;
    Search *search = &solver->search;
    Coverage *coverage = &solver->coverage;
    keep_if_furthest(solver);
    if (search->last_waypoint == heuristic->waypoint_count ||
        solver->reorders == heuristic->waypoint_count ||
        !heuristic_reorder(heuristic, search->last_waypoint, search->last_waypoints))
        return false;
    solver->reorders++;
    *coverage =
        (Coverage){coverage->cells, coverage->states, INT_MAX, 0, solver->start.world.hero.body.at};
    search_free(search);
    start_stage(solver);
    return true;
}

static void next_stage(Solver *solver)
{
    solver->furthest.states = solver->coverage.states;
    solver->coverage = solver->furthest;
    solver->reorders = 0;
    heuristic_set_order(&solver->heuristic, solver->best_order);
    search_free(&solver->search);
    if (++solver->stage < COUNT_OF(stages))
        start_stage(solver);
    else
        solver->status = SOLVER_GAVE_UP;
}

SolverStatus solver_run(Solver *solver, int states)
{
    for (; states > 0 && solver->status == SOLVER_WORKING; states--) {
        const SearchStatus status = search_step(&solver->search);
        if (status == SEARCH_FOUND) {
            solver->route = search_route(&solver->search);
            solver->status = SOLVER_FOUND;
        } else if (status != SEARCH_GOING) {
            solver->ran_out_of_room = status == SEARCH_FULL;
            if (!try_another_order(solver))
                next_stage(solver);
        } else if (solver->stage == 0 && solver->search.idle_steps == STALL_STEPS) {
            try_another_order(solver); /* later stages give each order its full time */
        }
    }
    return solver->status;
}

static void add_place(Buffer *out, Spot spot, int first_line)
{
    if (first_line == IN_CELLS)
        buffer_printf(out, "%d,%d", spot.col + 1, spot.row + 1);
    else
        buffer_printf(out, "line %d, column %d", spot.row + first_line, spot.col + 1);
}

void solver_describe(const Solver *solver, int first_line, Buffer *out)
{
    const Coverage *coverage = &solver->coverage;
    const Heuristic *heuristic = &solver->heuristic;
    if (solver->is_walled_off) {
        buffer_printf(out, "the %s at ",
                      map_tile(heuristic->map, solver->walled_off) == TILE_GEM ? "gem" : "exit");
        add_place(out, solver->walled_off, first_line);
        buffer_puts(out, " is walled off");
        return;
    }
    buffer_printf(out, "%ld states tried; got as far as ", coverage->states);
    add_place(out, spot_of(coverage->nearest), first_line);
    if (coverage->waypoints_reached < heuristic->waypoint_count) {
        const Spot wanted = heuristic->waypoints[coverage->waypoints_reached].spot;
        buffer_printf(out, ", making for the %s at ",
                      tile_kinds[map_tile(heuristic->map, wanted)].name);
        add_place(out, wanted, first_line);
    }
}
