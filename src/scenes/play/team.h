/*
 * Who steers which climber at one terminal. One player may steer each in turn, or a second may
 * join, who has the newest gamepad; or with none, keys by the arrows. Each `world` here has the
 * first player's climber as its hero.
 */
#pragma once

#include "scenes/player_input.h"

#define SECOND_PLAYER_KEYS "the arrows; . jumps, / throws"
#define SECOND_PLAYER_NEEDS "Two need a gamepad, or a terminal that reports key releases."

/* Set the first, and zero the rest. */
typedef struct {
    PlayerInput *first;
    PlayerInput second;
    Controls seconds_controls;
} Team;

/* Two cannot share a keyboard that only repeats the last key pressed. */
bool team_has_room_for_two(const Controls *first);
/* Takes the second player's keys out of the first's. */
void team_take_keys(const Controls *first, Bindings *bindings);

/* As the controls ask. One who steers both takes the hero of that world. */
void team_seat(Team *team, const World *world);
void team_swap(Team *team, const World *world);
/* After a menu. It has let go of the keys, but one who was holding the other must not. */
void team_resume(Team *team, const World *world);

/* True if the event was one that moves a climber. */
bool team_event(Team *team, const World *world, const Event *event);
TeamActions team_tick(Team *team, const World *world, int64_t now_ms);
