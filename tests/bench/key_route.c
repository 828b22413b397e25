#include "bench/key_route.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "core/step.h"
#include "solve/solver.h"

typedef enum {
    WAIT,
    HOLD_RIGHT_KEY,
    HOLD_LEFT_KEY,
    JUMP,
    ROPE,
    HOLD_UP_KEY,
    TAP_DOWN,
    LET_GO,
    MOVE_COUNT
} Move;

enum { TICKS_FOR_A_PRESS = 10 }; /* that a route may lose, to be rid of one */

static const KeyRoute no_route = {false, MAX_RUN_TICKS, 0};
static const char *const keys[MOVE_COUNT] = {NULL, RIGHT, LEFT, " ", "x", UP, DOWN, NULL};

_Static_assert(sizeof(Typist) <= sizeof(((SearchState *)0)->memory), "the typist must fit a state");

/* False if the move makes no sense here, though it is made all the same. */
static bool make_move(SearchState *state, Move move, Buffer *log)
{
    World *world = &state->world;
    Typist typist;
    unsigned events = 0;
    memcpy(&typist, state->memory, sizeof typist);
    const bool idle = move == LET_GO ? !typist.held && !(typist.releases && typist.finger)
                                     : typist.releases && keys[move] && typist.finger == keys[move];

    if (move == HOLD_RIGHT_KEY || move == HOLD_LEFT_KEY || move == HOLD_UP_KEY)
        typist_hold(&typist, world, keys[move], log);
    else if (keys[move])
        typist_tap(&typist, world, keys[move], log);
    else if (move == LET_GO)
        typist_let_go(&typist, world, log);
    for (int tick = 0; tick < HUMAN_TICKS && world_is_live(world); tick++)
        events |= typist_tick(&typist, world, log);
    memcpy(state->memory, &typist, sizeof typist);
    return move == JUMP   ? events & DID_JUMP
           : move == ROPE ? events & DID_THROW
                          : !idle && !(events & DID_JUMP);
}

static bool play(const MoveSet *moves, SearchState *state, int choice, Script *log)
{
    (void)moves;
    (void)log;
    return make_move(state, (Move)choice, NULL);
}

static uint64_t memory_hash(const SearchState *state)
{
    Typist typist;
    memcpy(&typist, state->memory, sizeof typist);
    const Guess *guess = &typist.controls.keys.guess;
    if (typist.releases)
        return state->world.last.held;
    const int until_repeat =
        typist.held ? (typist.next_repeat_ms - typist_now_ms(&state->world)) / 160 + 1 : 0;
    return hash_mix(hash_mix(hash_mix(guess->gait, guess->way), guess->climb),
                    until_repeat * 4 + 2 * (guess_unattended_run(guess) != 0) + guess->balked);
}

/* Leaves out the moves from `from` up to `to`. */
static KeyRoute follow(SearchState state, const uint8_t *moves, size_t count, size_t from,
                       size_t to, Buffer *log)
{
    int presses = 0;
    for (size_t i = 0; i < count && world_is_live(&state.world); i++) {
        if (i >= from && i < to)
            continue;
        make_move(&state, (Move)moves[i], log);
        presses += keys[moves[i]] != NULL;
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
            moves[at] = WAIT;
            const KeyRoute spared = move == WAIT ? best : follow(*start, moves, count, 0, 0, NULL);
            moves[at] = is_better(spared, best) ? WAIT : move;
            best = is_better(spared, best) ? spared : best;
        }
    }
    return count;
}

/* The dearer a move is made to seem, the less greedy the search. Returns the moves, or NULL. */
static uint8_t *search_for(const SearchState *start, int move_cost, size_t *count)
{
    enum { MOST_STATES = 20000 };
    const MoveSet moves = {MOVE_COUNT, move_cost, true, play, memory_hash};
    Solver *solver = solver_new(start, (SolverOptions){.human = true, .moves = &moves});
    uint8_t *choices = solver_run(solver, MOST_STATES) == SOLVER_FOUND
                           ? search_choices(&solver->search, count)
                           : NULL;
    solver_free(solver);
    return choices;
}

KeyRoute key_route_find(const World *start, const Typist *typist, Buffer *log)
{
    static const int move_costs[] = {10, 13, 16, 20, 25};
    SearchState state = {.world = *start};
    memcpy(state.memory, typist, sizeof *typist);
    KeyRoute best = no_route;
    for (int i = 0; i < COUNT_OF(move_costs); i++) {
        size_t count = 0;
        uint8_t *moves = search_for(&state, move_costs[i], &count);
        count = moves ? tidy(&state, moves, count) : 0;
        if (is_better(follow(state, moves, count, 0, 0, NULL), best)) {
            buffer_truncate(log, 0);
            best = follow(state, moves, count, 0, 0, log);
        }
        free(moves);
    }
    return best;
}
