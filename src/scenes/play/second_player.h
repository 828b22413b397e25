/* A second player at one terminal, who has the newest gamepad; or with none, keys by the arrows. */
#pragma once

#include "scenes/player_input.h"

#define SECOND_PLAYER_KEYS "the arrows; . jumps, / throws"
#define SECOND_PLAYER_NEEDS "Two need a gamepad, or a terminal that reports key releases."

/* Zeroed, they hold nothing. */
typedef struct {
    Controls controls;
    PlayerInput input;
} SecondPlayer;

/* Two cannot share a keyboard that only repeats the last key pressed. */
bool second_player_can_join(const Controls *first);
/* Takes their keys out of the first player's. */
void second_player_take_keys(const Controls *first, Bindings *bindings);
/* True if the event was theirs. In both of these, `world` has their climber as its hero. */
bool second_player_event(SecondPlayer *second, const PlayerInput *first, const World *world,
                         const Event *event);
Actions second_player_tick(SecondPlayer *second, const PlayerInput *first, const World *world,
                           int64_t now_ms);
