/* Moves for the solver that are presses of real keys, and go through the real input module. */
#pragma once

#include "solve/moves.h"
#include "solve/typist.h"

typedef enum {
    KEY_MOVE_WAIT,
    KEY_MOVE_RIGHT,
    KEY_MOVE_LEFT,
    KEY_MOVE_JUMP,
    KEY_MOVE_ROPE,
    KEY_MOVE_UP,
    KEY_MOVE_DOWN,
    KEY_MOVE_LET_GO,
    KEY_MOVE_SWAP,
    KEY_MOVE_COUNT
} KeyMove;

/* One key every HUMAN_TICKS at most. */
MoveSet key_moves(void);
SearchState key_moves_start(const World *world, const Typist *typist);
/* False if the move makes no sense here, though it is made all the same. `log` may be NULL. */
bool key_moves_make(SearchState *state, KeyMove move, Buffer *log);
