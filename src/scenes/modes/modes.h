/* The ways into play. Each mode is one file in this folder, with its table and these functions. */
#pragma once

#include "arcade/racing.h"
#include "arcade/tie.h"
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

/* A level of an arcade's workshop. Its first state is zeroed. */
extern const Mode workshop_mode;
void workshop_play(SceneStack *stack, const PlaySetup *setup, WorkCode code);
/* The least played of those that they have not tried; or else a notice. */
void workshop_play_something_new(SceneStack *stack, const PlaySetup *setup);

/* A level for two guests. The tie must outlast it. The second takes the partner's new run, if any.
 */
void duo_lead(SceneStack *stack, const PlaySetup *setup, Tie *tie, const PackLevel *level);
void duo_follow(SceneStack *stack, const PlaySetup *setup, Tie *tie);

/* The level is read again whenever its file is saved. */
void live_file_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                    PlayOptions options);
void race_round_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                     const RaceState *state);
/* Watches a replay, from any moment of which the player may play on. `recording` may be NULL. */
void take_over_watch(SceneStack *stack, const PlaySetup *setup, const Replay *replay,
                     Recording *recording);
void take_over_watch_file(SceneStack *stack, const PlaySetup *setup, const Path *path);
