/* The scenes with no terminal and no clock, at 80 by 24. A game lasts until the test ends. */
#pragma once

#include "scenes/modes/modes.h"
#include "support/worlds.h"

typedef struct {
    Profile profile;
    Controls controls;
    Rules rules;
    Catalogue catalogue;
    PlaySetup setup;
    SceneStack scenes;
    int64_t now_ms;
} Game;

/* Its keys latch, so that one press runs on. */
Game *game_at_home(Home home);
Game *game_in_scratch_home(void);
/* A level for its own sake. */
Play *game_play(Game *game, const PackLevel *level);
Play *game_play_shipped(Game *game, int index);
void game_send(Game *game, Event event);
void game_type(Game *game, const char *keys);
void game_run(Game *game, int ticks);
/* Whether the next tick would ask anything of the system but memory and the time. */
bool game_tick_does_io(Game *game);
/* As game_run, but it fails the test at a tick that would. */
void game_run_without_io(Game *game, int ticks);
const char *game_screen(Game *game);
