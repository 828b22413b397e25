/* What every scene shares, and the stack that they stand in. It knows no terminal and no clock. */
#ifndef GRAPNEL_SCENES_APP_H
#define GRAPNEL_SCENES_APP_H

#include "arcade/scoreboard.h"
#include "input/controls.h"
#include "scenes/settings.h"
#include "scenes/stage.h"
#include "store/progress.h"

enum { MAX_SCENES = 16, POLL_MS = 200 };

typedef struct App App;
typedef struct Scene Scene;

/* Only `event` and `draw` are needed. */
typedef struct {
    void (*event)(Scene *scene, App *app, const Event *event);
    void (*draw)(Scene *scene, App *app, Canvas *canvas);
    void (*tick)(Scene *scene, App *app);      /* while it is on top and `ticking` */
    void (*poll)(Scene *scene, App *app);      /* every POLL_MS while `polling`, even if covered */
    void (*interrupt)(Scene *scene, App *app); /* the player cannot be watching */
    void (*uncover)(Scene *scene, App *app);
    void (*close)(Scene *scene, App *app);
} SceneKind;

/* The first member of each scene's own struct. */
struct Scene {
    const SceneKind *kind;
    bool ticking, polling;
    bool overlay;  /* the scene below shows round it */
    bool own_keys; /* the quit key is the scene's to read */
    bool closed;   /* set it to leave; the scenes above go too */
};

/* What the loop knows of the terminal. */
typedef struct {
    const char *name;
    ColourDepth depth;
    bool is_utf8;
    bool answers;
    int round_trip_ms;
    bool plain; /* the link is too poor for decoration */
    int stride; /* see camera_follow */
} Surroundings;

struct App {
    Home home;
    Settings settings; /* in force */
    Settings saved;    /* without the command line's changes */
    Rules rules;       /* from the command line, which owns them */
    Progress progress;
    Controls controls;
    int saved_delay_ms;
    Surroundings terminal;
    int64_t now_ms, polled_ms;
    int64_t deaf_until_ms; /* keys before then were typed blind, during a stall */

    const char *host; /* the server's folder, for a guest; else NULL */
    char player[PLAYER_ID_SIZE];

    Scene *scenes[MAX_SCENES];
    int depth;
    Message notice;
    int64_t notice_ms; /* when it was first drawn, or 0 */
    bool told_unsaved;
    Buffer output, errors; /* printed once the terminal is handed back */
};

void app_start(App *app, const Home *home);
/* Closes every scene, which saves whatever they hold. */
void app_finish(App *app);
void app_free(App *app);

/* Makes a zeroed scene of `size` bytes, on top of the others. */
void *app_push(App *app, const SceneKind *kind, size_t size);
void app_quit(App *app);
void app_close_above(App *app, const Scene *scene);

void app_event(App *app, const Event *event);
void app_tick(App *app);
void app_poll(App *app);
void app_interrupt(App *app);
void app_draw(App *app, Canvas *canvas);
bool app_is_on_top(const App *app, const Scene *scene);
/* Whether the scene on top reads the quit key itself. What is opened from it should too. */
bool app_yields_keys(const App *app);
bool app_is_ticking(const App *app);
bool app_is_polling(const App *app);

void app_notice(App *app, const char *format, ...) PRINTF_LIKE(2);
/* Tells what a store function had to say, and empties it. A failure to save is told only once. */
void app_saved(App *app, bool saved, Message *why);
Dressing app_dressing(const App *app);

static inline bool app_is_guest(const App *app)
{
    return app->host != NULL;
}

static inline Verb app_verb(const App *app, const Event *event)
{
    return bindings_find(&app->settings.bindings, event);
}

#endif
