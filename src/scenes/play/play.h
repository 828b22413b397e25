/* Playing a level. */
#pragma once

#include "game/attempt.h"
#include "game/daily.h"
#include "game/profile.h"
#include "game/recording.h"
#include "game/timed_run.h"
#include "run/splits.h"
#include "scenes/play/multiplayer.h"
#include "scenes/play/request.h"
#include "scenes/player_input.h"
#include "ui/scene.h"

/* What any level is played with. Whatever can lead to play hands it on, and it outlives them. */
typedef struct {
    Profile *profile;
    Controls *controls;
    const Rules *rules; /* from the command line */
    const Pack *campaign;
    Guest *guest; /* NULL outside an arcade */
} PlaySetup;

typedef struct {
    Scene scene; /* while it is not `ticking`, the level waits for a move */
    const PlaySetup *setup;
    Attempt attempt;
    LevelView view;
    PlayerInput input;
    PlayRequest request;
    int best_ticks; /* before this run */
    Splits splits;  /* of that best run */
    Tries tries;    /* at this level, since it was opened or last won */
    TimedRun timed_run;
    DailyRun daily;
    Multiplayer multiplayer;

    Ghost *ghost;
    GhostChoice ghost_choice; /* the setting, when it was last chosen */
    bool own_ghost;           /* it was asked for, so the setting does not choose it */

    int credit;      /* toward the next tick, in hundredths, when the game is slowed */
    int cheer_ticks; /* since the win */
    bool rewinding;
    bool to_checkpoint; /* on the next tick */
    int shift_tick;     /* when Shift was pressed, if no other key has been since; else -1 */

    Recording *recording; /* or NULL */
    uint64_t file_stamp;  /* for --watch: of the map's file when it was last read */
    Message file_fault;
} Play;

/* Copies the level. */
Play *play_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level);
/* Carries on from a tick of a recorded run. */
void play_resume(Play *play, const Script *script, int tick, RunKind kind);
void play_race(Play *play, const Script *script);
void play_pause(Play *play);
/* Reloads the level whenever its file is saved. */
void play_watch_file(Play *play);
