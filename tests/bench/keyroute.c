/*
 * Prints timed key bytes that win a level, for tests/routes/ID.keys. Usage: keyroute MAP
 *
 * The solver chooses a key every 10 ticks, and each goes through the real input module, on a
 * keyboard with no releases that repeats after 500 ms.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "solve/solver.h"
#include "store/campaign.h"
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

_Static_assert(sizeof(Typist) <= sizeof(((Flight *)0)->memory), "the typist must fit a flight");

static bool make_move(Flight *flight, Move move, Buffer *log)
{
    static const char *const keys[MOVE_COUNT] = {NULL, RIGHT, LEFT, " ", "x", UP, DOWN, NULL};
    World *world = &flight->world;
    Typist typist;
    unsigned deeds = 0;
    memcpy(&typist, flight->memory, sizeof typist);
    if (move == LET_GO && !typist.held)
        return false;

    if (move == HOLD_RIGHT_KEY || move == HOLD_LEFT_KEY || move == HOLD_UP_KEY)
        typist_hold(&typist, world, keys[move], log);
    else if (keys[move])
        typist_tap(&typist, world, keys[move], log);
    else if (move == LET_GO)
        typist.held = NULL;
    for (int tick = 0; tick < HUMAN_TICKS && world_is_live(world); tick++)
        deeds |= typist_tick(&typist, world, log);
    memcpy(flight->memory, &typist, sizeof typist);
    return move == JUMP ? deeds & DID_JUMP : move == ROPE ? deeds & DID_THROW : !(deeds & DID_JUMP);
}

static bool fly(const Pilot *pilot, Flight *flight, int choice, Script *log)
{
    (void)pilot;
    (void)log;
    return make_move(flight, (Move)choice, NULL);
}

static uint64_t mood(const Flight *flight)
{
    Typist typist;
    memcpy(&typist, flight->memory, sizeof typist);
    const Guess *guess = &typist.controls.hands.guess;
    const int until_repeat =
        typist.held ? (typist.next_repeat_ms - typist_now_ms(&flight->world)) / 160 + 1 : 0;
    return hash_mix(hash_mix(hash_mix(guess->gait, guess->way), guess->climb),
                    until_repeat * 2 + guess->balked);
}

int main(int count, char **arguments)
{
    const Home home = {0};
    const Pilot pilot = {MOVE_COUNT, HUMAN_TICKS, true, fly, mood};
    const Typist typist = typist_start(SCHEME_STEP, 500, 30, true);
    Level level;
    Path file;
    Faults faults = {0};
    if (count != 2 || !campaign_open(arguments[1], &home, &level, &file, &faults)) {
        fputs("usage: keyroute MAP, with a map that passes `grapnel check`\n", stderr);
        return EXIT_FAILURE;
    }
    const Tuning tuning = level_own_tuning(&level);
    Flight flight = {.world = world_start(&level.map, &tuning)};
    memcpy(flight.memory, &typist, sizeof typist);
    Solver *solver = solver_new(&flight, (SolverWish){.human = true, .pilot = &pilot});
    while (solver_run(solver, 1000) == SOLVER_WORKING)
        continue;

    Buffer log = {0};
    size_t moves = 0;
    uint8_t *choices =
        solver->status == SOLVER_FOUND ? search_choices(&solver->search, &moves) : NULL;
    for (size_t i = 0; i < moves; i++)
        make_move(&flight, (Move)choices[i], &log);
    fputs(buffer_text(&log), stdout);
    free(choices);
    buffer_free(&log);
    solver_free(solver);
    level_free(&level);
    return flight.world.won ? EXIT_SUCCESS : EXIT_FAILURE;
}
