/* A scene is one screen, or one panel over another. They stand in a stack, and the top one acts. */
#pragma once

#include "format/fault.h"
#include "input/event.h"
#include "input/pad.h"
#include "run/cue.h"
#include "view/canvas/canvas.h"
#include "view/canvas/look.h"

enum { MAX_SCENES = 16, POLL_MS = 200 };

typedef enum {
    INTERRUPT_FOCUS,
    INTERRUPT_STALL,
    INTERRUPT_SUSPEND,
    INTERRUPT_UNPLUGGED
} Interruption;

typedef struct Scene Scene;

/* What is to be heard now. */
typedef struct {
    Cue cue;
    const char *music; /* its text, which is empty for none */
    bool is_paused;
} Soundscape;

/* Only `event` and `draw` are needed. */
typedef struct {
    void (*event)(Scene *scene, const Event *event);
    void (*tick)(Scene *scene, int64_t now_ms); /* while it is on top and `ticking`; no I/O */
    void (*after_tick)(Scene *scene);           /* acts on what that tick brought, and may do I/O */
    /* No key will be dated before that time any more. It may do I/O. */
    void (*settle)(Scene *scene, int64_t until_ms);
    /* Now and then while `polling`, even if covered. True if the screen may have changed. */
    bool (*poll)(Scene *scene, int64_t now_ms);
    void (*layout)(Scene *scene); /* before each frame: scrolls, and places things on the screen */
    void (*draw)(const Scene *scene, Canvas *canvas);
    /* The highest scene that has this, or music, is heard. If none has, it is the title's music. */
    Soundscape (*listen)(Scene *scene);
    void (*interrupt)(Scene *scene, Interruption cause); /* the player cannot be watching */
    void (*uncover)(Scene *scene);
    void (*close)(Scene *scene);
} SceneKind;

/* What the next frame is for. The loop keeps it up to date. */
typedef struct {
    Rect screen;
    Look look;
    const char *terminal_name;
    const char *colours; /* those that are in use, in words */
    bool is_utf8;
    const char *x11_obstacle; /* see term/x11.h */
    bool miscodes_keys;       /* see term/terminal.h */
    int round_trip_ms;        /* or -1, if the terminal does not answer */
    bool has_devices;         /* sound and gamepads are to be had */
    PadStyle pad;             /* that was touched last, which hints are for; or PAD_NONE */
    int lag_ms;               /* by which keys are being put back */
} Display;

/* Zeroed, it is empty. */
typedef struct {
    Scene *scenes[MAX_SCENES];
    int depth;
    Display display;
    Spot keep_clear;      /* a layout may name a cell that panels above it should not cover */
    Message notice;       /* on the bottom line, over any scene */
    unsigned menu_sounds; /* a set of CueEvent, which has not been heard yet */
    int64_t notice_ms;    /* when it was first shown, or 0 */
    Message announcement; /* over any notice, whatever is pressed */
    int announcement_ms;  /* for which it shows */
    int64_t announced_ms; /* as `notice_ms` */
    bool is_attended; /* a scene sets it while the player has live play to watch, and so is not idle
                       */
} SceneStack;

/* The first member of each scene's own struct. */
struct Scene {
    const SceneKind *kind;
    SceneStack *stack;
    bool ticking, polling;
    const char *music; /* to be heard while it is open, if it cannot `listen`; or NULL */
    int poll_ms;       /* between polls; at first POLL_MS */
    int64_t polled_ms;
    bool steered;         /* its keys move the player */
    bool has_two_players; /* each with a pad or keys of their own */
    bool overlay;         /* the scene below shows round it */
    bool own_keys;      /* it reads the quit key itself, as do the scenes that are opened from it */
    bool own_sound_key; /* it has another use for that key */
    bool passes_event_on; /* the event that has closed it goes to the level below too */
    bool defers_notices;  /* they wait until it has closed */
    bool closed;          /* set it to leave; the scenes above go too */
};

/* Makes a zeroed scene of `size` bytes, on top of the others. */
void *scene_push(SceneStack *stack, const SceneKind *kind, size_t size);
bool scene_is_on_top(const Scene *scene);
void scene_close_above(const Scene *scene);
/* It follows any notice that has not been seen yet. */
void scenes_notify(SceneStack *stack, const char *format, ...) PRINTF_LIKE(2);
void scenes_drop_seen_notice(SceneStack *stack);
/* For what must not be missed. It goes by itself after that time, if any scene is polling. */
void scenes_announce(SceneStack *stack, int duration_ms, const char *format, ...) PRINTF_LIKE(3);
void scenes_quit(SceneStack *stack);
/* Whether the screen is large enough for them. */
bool scenes_fit(const SceneStack *stack);

/* The rest is for the loop. */
void scenes_event(SceneStack *stack, const Event *event);
void scenes_tick(SceneStack *stack, int64_t now_ms);
/* Before each event, with its time, and once they have all been handed over. */
void scenes_settle(SceneStack *stack, int64_t until_ms);
/* Returns whether the screen may have changed. */
bool scenes_poll(SceneStack *stack, int64_t now_ms);
void scenes_interrupt(SceneStack *stack, Interruption cause);
void scenes_layout(SceneStack *stack, int64_t now_ms);
void scenes_draw(const SceneStack *stack, Canvas *canvas);
void scenes_close_all(SceneStack *stack);
bool scenes_are_ticking(const SceneStack *stack);
bool scenes_are_steered(const SceneStack *stack);
bool scenes_have_two_players(const SceneStack *stack);
/* Whether the key for sound is free to be that. */
bool scenes_share_sound_key(const SceneStack *stack);
/* It takes what has happened since it was last called. */
Soundscape scenes_listen(SceneStack *stack);
/* When the loop must wake for a poll, or NO_DEADLINE. */
int64_t scenes_next_poll_ms(const SceneStack *stack);
