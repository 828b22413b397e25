/* A level that is being played, and the mode that says what it is being played for. */
#pragma once

#include "game/autosave.h"
#include "run/ghost.h"
#include "scenes/play/multiplayer.h"
#include "scenes/play/pause_menu.h"
#include "scenes/play/rollback.h"
#include "scenes/play/team.h"
#include "scenes/player_input.h"
#include "ui/menu.h"

typedef struct Play Play;

/* What a mode adds to the bars. */
typedef struct {
    Buffer note;       /* for the status bar; each part ends in two spaces */
    Message caption;   /* with {verbs} in place of keys */
    int earlier_ticks; /* that the clock had before this level */
} ModeHud;

/* Only `after_cheer` is needed. Only `exchange` is called within a tick, so the rest may do I/O. */
typedef struct {
    size_t state_size;
    SaveScope saves;
    Activity activity; /* that other guests are told of; by default, playing */
    bool is_shared;    /* with another guest, so there is no rewind, assist or other physics */
    const char *leave_label; /* in the menus; by default, "Leave the level" */

    void (*on_level)(Play *play);    /* when one has been opened */
    void (*on_win)(Play *play);      /* once that has been handed to the profile */
    void (*after_cheer)(Play *play); /* half a second later, to say what comes next */
    /* Adds lines to the win panel's results, and its first choices, whose ids are requests. */
    void (*add_to_win_panel)(Menu *menu, const Play *play);
    const char *(*pause_choice)(const Play *play); /* that gives REQUEST_OF_MODE; or NULL */
    void (*on_restart)(Play *play); /* while the attempt that is given up is still there */
    void (*on_request)(Play *play, int request); /* REQUEST_OF_MODE, or one after it */
    bool (*poll)(Play *play);                    /* as a scene's */
    void (*exchange)(Play *play); /* brings the lockstep up to date, both ways; with no I/O */
    void (*on_key)(Play *play, Verb verb); /* any that is no move, before the level acts on it */
    void (*add_rivals)(Play *play);        /* to the live ones, after each tick */
    void (*write_hud)(const Play *play, ModeHud *hud);
    void (*draw)(const Play *play, Canvas *canvas); /* over the level */
    void (*close)(Play *play);
} Mode;

struct Play {
    Scene scene; /* while it is not `ticking`, the level waits for a move */
    const PlaySetup *setup;
    const Mode *mode;
    void *state; /* the mode's own */
    Attempt attempt;
    LevelView view;
    PlayerInput input;
    Team team;
    Rollback rollback;
    World shown; /* from the last layout */
    PlayRequest request;
    unsigned events; /* of the last tick, until they have been acted on */
    int best_ticks;  /* before this run */
    Splits splits;   /* of that best run */
    Tries tries;     /* at this level, since it was opened or last won */
    Multiplayer multiplayer;
    Recording *recording; /* or NULL */

    Ghost *ghost;
    Script ghost_run;         /* that it follows */
    GhostChoice ghost_choice; /* the setting, when it was last chosen */
    bool own_ghost;           /* it was asked for, so the setting does not choose it */

    int practice_tick; /* for REQUEST_PRACTICE */
    int cheer_ticks;   /* since the win */
    int64_t jumped_ms; /* when a key for that was last pressed */
    bool rewinding;
    int shift_tick; /* when Shift was pressed, if no other key has been since; else -1 */
};

/* As far as it is settled. */
static inline const World *play_world(const Play *play)
{
    return attempt_world(&play->attempt);
}
