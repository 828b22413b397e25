#include "solve/key_moves.h"

#include <string.h>

#include "base/hash.h"

static const char *const keys[KEY_MOVE_COUNT] = {NULL, RIGHT, LEFT, " ", "x", UP, DOWN, NULL, "c"};

_Static_assert(sizeof(Typist) <= sizeof(((SearchState *)0)->memory), "the typist must fit a state");

bool key_moves_make(SearchState *state, KeyMove move, Buffer *log)
{
    World *world = &state->world;
    if (move == KEY_MOVE_SWAP && !moves_may_swap(world))
        return false;
    Typist typist;
    unsigned events = 0;
    memcpy(&typist, state->memory, sizeof typist);
    const bool idle = move == KEY_MOVE_LET_GO
                          ? !typist.held && !(typist.releases && typist.finger)
                          : typist.releases && keys[move] && typist.finger == keys[move];

    if (move == KEY_MOVE_RIGHT || move == KEY_MOVE_LEFT || move == KEY_MOVE_UP)
        typist_hold(&typist, world, keys[move], log);
    else if (keys[move])
        typist_tap(&typist, world, keys[move], log);
    else if (move == KEY_MOVE_LET_GO)
        typist_let_go(&typist, world, log);
    for (int tick = 0; tick < HUMAN_TICKS && world_is_live(world); tick++)
        events |= typist_tick(&typist, world, log);
    memcpy(state->memory, &typist, sizeof typist);
    return move == KEY_MOVE_JUMP   ? events & DID_JUMP
           : move == KEY_MOVE_ROPE ? events & DID_THROW
                                   : !idle && !(events & DID_JUMP);
}

static bool play(const MoveSet *moves, SearchState *state, int choice, Script *log)
{
    (void)moves;
    (void)log;
    return key_moves_make(state, (KeyMove)choice, NULL);
}

static uint64_t memory_hash(const SearchState *state)
{
    Typist typist;
    memcpy(&typist, state->memory, sizeof typist);
    const Guess *guess = &typist.controls.keys.guess;
    if (typist.releases)
        return state->world.hero.last.held;
    const int until_repeat =
        typist.held ? (typist.next_repeat_ms - typist_now_ms(&state->world)) / 160 + 1 : 0;
    return hash_mix(hash_mix(hash_mix(guess->gait, guess->way), guess->climb),
                    until_repeat * 4 + 2 * (guess_unattended_run(guess) != 0) + guess->balked +
                        256 * (int)guess->stance);
}

MoveSet key_moves(void)
{
    return (MoveSet){KEY_MOVE_COUNT, HUMAN_TICKS, true, play, memory_hash};
}

SearchState key_moves_start(const World *world, const Typist *typist)
{
    SearchState state = {.world = *world};
    memcpy(state.memory, typist, sizeof *typist);
    return state;
}
