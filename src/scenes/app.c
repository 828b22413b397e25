#include "scenes/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "scenes/keyboard.h"

/* A notice stays until a key is pressed this long after it appeared. */
enum { NOTICE_MS = 2000, DELAY_WORTH_SAVING_MS = 15 };

void app_start(App *app, const Home *home)
{
    Message why = {""};
    *app = (App){.home = *home, .terminal = {.name = "", .stride = 1}};
    app->settings = app->saved = settings_load(home, &why);
    app_saved(app, true, &why);
    progress_load(&app->progress, home, &why);
    app_saved(app, true, &why);
    app->saved_delay_ms = keyboard_load_delay(home);
    app->controls = controls_start(SCHEME_STEP, app->saved_delay_ms);
}

static Scene *top(const App *app)
{
    return app->depth ? app->scenes[app->depth - 1] : NULL;
}

static int lowest_closed(const App *app)
{
    int index = 0;
    while (index < app->depth && !app->scenes[index]->closed)
        index++;
    return index;
}

/* Scenes are freed only here, so one may close itself, or its parent, from any callback. */
static void sweep(App *app)
{
    for (int keep = lowest_closed(app); keep < app->depth; keep = lowest_closed(app)) {
        while (app->depth > keep) {
            Scene *scene = app->scenes[--app->depth];
            if (scene->kind->close)
                scene->kind->close(scene, app);
            free(scene);
        }
        controls_let_go(&app->controls);
        if (top(app) && top(app)->kind->uncover)
            top(app)->kind->uncover(top(app), app);
    }
}

void app_quit(App *app)
{
    if (app->depth)
        app->scenes[0]->closed = true;
}

void app_close_above(App *app, const Scene *scene)
{
    for (int i = 1; i < app->depth; i++)
        app->scenes[i]->closed |= app->scenes[i - 1] == scene;
}

void app_finish(App *app)
{
    const KeyRepeat *timing = &app->controls.timing;
    Message why = {""};
    app_quit(app);
    sweep(app);
    if (timing->learned && abs(timing->delay_ms - app->saved_delay_ms) >= DELAY_WORTH_SAVING_MS) {
        app->saved_delay_ms = timing->delay_ms;
        app_saved(app, keyboard_save_delay(&app->home, timing->delay_ms, &why), &why);
    }
}

void app_free(App *app)
{
    progress_free(&app->progress);
    buffer_free(&app->output);
    buffer_free(&app->errors);
}

void *app_push(App *app, const SceneKind *kind, size_t size)
{
    if (app->depth == MAX_SCENES)
        abort(); /* no path through the menus goes this deep */
    Scene *scene = memory_zeroed(1, size);
    scene->kind = kind;
    app->scenes[app->depth++] = scene;
    return scene;
}

void app_event(App *app, const Event *event)
{
    Scene *scene = top(app);
    app->controls.scheme = (Scheme)app->settings.values[SETTING_CONTROLS];
    controls_observe(&app->controls, event, app->now_ms);
    if (!scene)
        return;
    if (event_is_press(event) && app->notice_ms && app->now_ms - app->notice_ms > NOTICE_MS)
        app->notice.text[0] = '\0';

    if (event->type == EVENT_FOCUS_OUT)
        app_interrupt(app);
    if (event_is_press(event) && !scene->own_keys && app_verb(app, event) == VERB_QUIT)
        app_quit(app);
    else
        scene->kind->event(scene, app, event);

    sweep(app);
}

void app_tick(App *app)
{
    if (app_is_ticking(app))
        top(app)->kind->tick(top(app), app);
    sweep(app);
}

void app_poll(App *app)
{
    if (app->now_ms - app->polled_ms < POLL_MS)
        return;
    app->polled_ms = app->now_ms;
    for (int i = 0; i < app->depth; i++)
        if (app->scenes[i]->polling)
            app->scenes[i]->kind->poll(app->scenes[i], app);
    sweep(app);
}

void app_interrupt(App *app)
{
    controls_let_go(&app->controls);
    if (top(app) && top(app)->kind->interrupt)
        top(app)->kind->interrupt(top(app), app);
}

void app_draw(App *app, Canvas *canvas)
{
    int first = app->depth - 1;
    while (first > 0 && app->scenes[first]->overlay)
        first--;
    const bool small = canvas->cols < MIN_SCREEN_COLS || canvas->rows < MIN_SCREEN_ROWS;
    canvas->few_colours = !app_dressing(app).look.effects;
    if (small || first < 0 || app->scenes[first]->overlay)
        canvas_fill(canvas, canvas_rect(canvas), ' ', pen_of(INK_TEXT, PAPER_PAGE));
    if (small) {
        Message words;
        message_set(&words, "Paused: the window is too small. It needs %dx%d.", MIN_SCREEN_COLS,
                    MIN_SCREEN_ROWS);
        canvas_wrap(canvas, canvas_rect(canvas), false, pen_of(INK_TITLE, PAPER_PAGE), words.text);
        return;
    }
    for (int i = max_int(first, 0); i < app->depth; i++)
        app->scenes[i]->kind->draw(app->scenes[i], app, canvas);
    if (app->notice.text[0]) {
        picture_draw_caption(canvas, INK_TITLE, app->notice.text);
        app->notice_ms = app->notice_ms ? app->notice_ms : app->now_ms;
    }
}

bool app_is_on_top(const App *app, const Scene *scene)
{
    return top(app) == scene;
}

bool app_yields_keys(const App *app)
{
    return top(app) && top(app)->own_keys;
}
bool app_is_ticking(const App *app)
{
    return top(app) && top(app)->ticking;
}

bool app_is_polling(const App *app)
{
    for (int i = 0; i < app->depth; i++)
        if (app->scenes[i]->polling)
            return true;
    return false;
}

void app_notice(App *app, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(app->notice.text, sizeof app->notice.text, format, values);
    va_end(values);
    app->notice_ms = 0;
}

void app_saved(App *app, bool saved, Message *why)
{
    const Message unread = app->notice_ms ? (Message){""} : app->notice;
    if (saved && why->text[0])
        app_notice(app, "%s%s%s", unread.text, unread.text[0] ? " " : "", why->text);
    else if (!saved && !app->told_unsaved)
        app_notice(app, "Not saved: %s", why->text);
    app->told_unsaved |= !saved;
    why->text[0] = '\0';
}

static const char *how_to_run(const App *app)
{
    if (app->controls.releases != RELEASES_NONE)
        return "Hold {left} or {right} to run. {jump} jumps, higher if you hold it.";
    if (app->settings.values[SETTING_CONTROLS] == SCHEME_LATCH)
        return "Tap {left} or {right} to run, and {down} to stop. {jump} jumps.";
    return "Tap {right} to step. Hold it to run; double-tap and hold to run at once.";
}

Dressing app_dressing(const App *app)
{
    const int *values = app->settings.values;
    return (Dressing){.look = {.unicode = values[SETTING_GLYPHS] && app->terminal.is_utf8,
                               .effects = values[SETTING_EFFECTS] && !app->terminal.plain},
                      .stride = app->terminal.stride,
                      .bindings = &app->settings.bindings,
                      .running = how_to_run(app)};
}
