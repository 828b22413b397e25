/*
 * Prints timed key bytes that win a level, for tests/routes/ID.keys. Usage: keyroute MAP
 *
 * The solver chooses a key every 10 ticks, and each goes through the real input module, on a
 * keyboard with no releases that repeats after 500 ms.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "core/step.h"
#include "solve/solver.h"
#include "store/pack.h"
#include "support/typist.h"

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

_Static_assert(sizeof(Typist) <= sizeof(((SearchState *)0)->memory), "the typist must fit a state");

static bool make_move(SearchState *state, Move move, Buffer *log)
{
    static const char *const keys[MOVE_COUNT] = {NULL, RIGHT, LEFT, " ", "x", UP, DOWN, NULL};
    World *world = &state->world;
    Typist typist;
    unsigned events = 0;
    memcpy(&typist, state->memory, sizeof typist);
    if (move == LET_GO && !typist.held)
        return false;

    if (move == HOLD_RIGHT_KEY || move == HOLD_LEFT_KEY || move == HOLD_UP_KEY)
        typist_hold(&typist, world, keys[move], log);
    else if (keys[move])
        typist_tap(&typist, world, keys[move], log);
    else if (move == LET_GO)
        typist.held = NULL;
    for (int tick = 0; tick < HUMAN_TICKS && world_is_live(world); tick++)
        events |= typist_tick(&typist, world, log);
    memcpy(state->memory, &typist, sizeof typist);
    return move == JUMP   ? events & DID_JUMP
           : move == ROPE ? events & DID_THROW
                          : !(events & DID_JUMP);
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
    const int until_repeat =
        typist.held ? (typist.next_repeat_ms - typist_now_ms(&state->world)) / 160 + 1 : 0;
    return hash_mix(hash_mix(hash_mix(guess->gait, guess->way), guess->climb),
                    until_repeat * 2 + guess->balked);
}

int main(int count, char **arguments)
{

    const MoveSet moves = {MOVE_COUNT, HUMAN_TICKS, true, play, memory_hash};
    const Typist typist = typist_start(SCHEME_STEP, 500, 30, true);
    PackLevel loaded;
    Faults faults = {0};
    if (count != 2 || !pack_load_file(arguments[1], &loaded, &faults)) {
        fputs("usage: keyroute MAP, with a map that passes `grapnel check`\n", stderr);
        return EXIT_FAILURE;
    }
    const Tuning tuning = level_own_tuning(&loaded.level);
    SearchState state = {.world = world_start(&loaded.level.map, &tuning)};
    memcpy(state.memory, &typist, sizeof typist);
    Solver *solver = solver_new(&state, (SolverOptions){.human = true, .moves = &moves});
    while (solver_run(solver, 1000) == SOLVER_WORKING)
        continue;

    Buffer log = {0};
    size_t length = 0;
    uint8_t *choices =
        solver->status == SOLVER_FOUND ? search_choices(&solver->search, &length) : NULL;
    for (size_t i = 0; i < length; i++)
        make_move(&state, (Move)choices[i], &log);
    fputs(buffer_text(&log), stdout);
    free(choices);
    buffer_free(&log);
    solver_free(solver);
    level_free(&loaded.level);
    return state.world.won ? EXIT_SUCCESS : EXIT_FAILURE;
}
