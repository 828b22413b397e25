#include "bench/key_route.h"

#include <stdlib.h>
#include <string.h>

#include "solve/key_moves.h"
#include "solve/solver.h"

enum { TICKS_FOR_A_PRESS = 10 }; /* that a route may lose, to be rid of one */

enum { FIRST_STATES = 80000, LATER_STATES = 20000 };
/* To tidy a route takes time as the square of its length. */
enum { MOST_TIDIED_MOVES = 450 };

static const KeyRoute no_route = {false, MAX_RUN_TICKS, 0};

/* Leaves out the moves from `from` up to `to`. */
static KeyRoute follow(SearchState state, const uint8_t *moves, size_t count, size_t from,
                       size_t to, Buffer *log)
{
    int presses = 0;
    for (size_t i = 0; i < count && world_is_live(&state.world); i++) {
        if (i >= from && i < to)
            continue;
        key_moves_make(&state, (KeyMove)moves[i], log);
        presses += moves[i] != KEY_MOVE_WAIT && moves[i] != KEY_MOVE_LET_GO;
    }
    return (KeyRoute){state.world.won, state.world.tick, presses};
}

static bool is_better(KeyRoute route, KeyRoute than)
{
    return route.won && route.ticks + TICKS_FOR_A_PRESS * route.presses <
                            than.ticks + TICKS_FOR_A_PRESS * than.presses;
}

/* Returns how many moves are left. */
static size_t tidy(const SearchState *start, uint8_t *moves, size_t count)
{
    enum { LONGEST_CUT = 8 };
    KeyRoute best = follow(*start, moves, count, 0, 0, NULL);
    for (KeyRoute before = no_route; is_better(best, before);) {
        before = best;
        for (size_t at = 0; at < count; at++) {
            for (size_t end = at + 1; end <= at + LONGEST_CUT && end <= count; end++) {
                const KeyRoute cut = follow(*start, moves, count, at, end, NULL);
                if (!is_better(cut, best))
                    continue;
                best = cut;
                memmove(moves + at, moves + end, count - end);
                count -= end - at;
            }
            const uint8_t move = moves[at];
            moves[at] = KEY_MOVE_WAIT;
            const KeyRoute spared =
                move == KEY_MOVE_WAIT ? best : follow(*start, moves, count, 0, 0, NULL);
            moves[at] = is_better(spared, best) ? KEY_MOVE_WAIT : move;
            best = is_better(spared, best) ? spared : best;
        }
    }
    return count;
}

/* The dearer a move is made to seem, the less greedy the search. Returns the moves, or NULL. */
static uint8_t *search_for(const SearchState *start, int move_cost, int most_states, size_t *count)
{

    MoveSet moves = key_moves();
    moves.ticks = move_cost;
    Solver *solver = solver_new(start, (SolverOptions){.human = true, .moves = &moves});
    uint8_t *choices = solver_run(solver, most_states) == SOLVER_FOUND
                           ? search_choices(&solver->search, count)
                           : NULL;
    solver_free(solver);
    return choices;
}

KeyRoute key_route_find(const World *start, const Typist *typist, Buffer *log)
{
    static const int move_costs[] = {10, 13, 16, 20, 25};
    const SearchState state = key_moves_start(start, typist);
    KeyRoute best = no_route;
    for (int i = 0; i < COUNT_OF(move_costs); i++) {
        size_t count = 0;
        uint8_t *moves = search_for(&state, move_costs[i], i ? LATER_STATES : FIRST_STATES, &count);
        if (!moves)
            continue;
        count = count <= MOST_TIDIED_MOVES ? tidy(&state, moves, count) : count;
        if (is_better(follow(state, moves, count, 0, 0, NULL), best)) {
            buffer_truncate(log, 0);
            best = follow(state, moves, count, 0, 0, log);
        }
        free(moves);
    }
    return best;
}
