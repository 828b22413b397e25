/* Playing a level. */
#ifndef GRAPNEL_SCENES_PLAY_H
#define GRAPNEL_SCENES_PLAY_H

#include "run/ghost.h"
#include "scenes/attempt.h"
#include "scenes/helm.h"

typedef struct {
    Scene scene;
    Attempt attempt;
    Stage stage;
    Helm helm;
    Ghost *ghost;
    GhostChoice ghost_choice; /* the setting, when it was last chosen */
    bool own_ghost;           /* it was asked for, so the setting does not choose it */
    int credit;               /* toward the next tick, in hundredths, when the game is slowed */
    int cheer_ticks;          /* since the win */
    bool rewinding;
    bool waiting;        /* after a rewind, for a key */
    const char *record;  /* the file for --record, or NULL */
    const char *watched; /* the file for --watch, or NULL */
    uint64_t watched_stamp;
    Message fault; /* in the watched file */
} Play;

/* Copies the level. */
Play *play_open(App *app, const Level *level, const char *id);

/* Carries on from a tick of a recorded run. */
void play_resume(Play *play, const Script *script, int tick, RunKind kind);

void play_race(Play *play, const Script *script);
void play_watch(Play *play, const char *path);
void play_restart(Play *play, App *app);
/* Moves on to another level, in the same scene. */
void play_change_level(Play *play, App *app, const Level *level, const char *id);

#endif
