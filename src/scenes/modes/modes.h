/* The ways into play. Each mode is one file in this folder, with its table and these functions. */
#pragma once

#include "arcade/racing.h"
#include "game/timed_run.h"
#include "scenes/play/play.h"

/* A level for its own sake, which leads on through its pack. Its first state is zeroed. */
extern const Mode campaign_mode;
/* Opens a level in that mode, after any scene of the story that is due. */
void campaign_open(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int index);
/* Continue: the saved run, paused, or else the campaign's first level not yet won. */
void campaign_continue(SceneStack *stack, const PlaySetup *setup);

/* Its state is a TimedRun. */
extern const Mode timed_run_mode;
extern const Mode daily_mode;

/* From the editor, so nothing is saved. */
void playtest_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level);
/* The level is read again whenever its file is saved. */
void live_file_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                    PlayOptions options);
void race_round_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                     const RaceState *state);
/* Watches a replay, from any moment of which the player may play on. `recording` may be NULL. */
void take_over_watch(SceneStack *stack, const PlaySetup *setup, const Replay *replay,
                     Recording *recording);
void take_over_watch_file(SceneStack *stack, const PlaySetup *setup, const Path *path);
