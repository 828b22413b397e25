#include "scenes/keys.h"

#include <string.h>

enum { LOG_LINES = 32, LOG_WIDTH = 64, SLOW_DELAY_MS = 350, REPEATS_TO_TIME = 6 };

typedef struct {
    Scene scene;
    char log[LOG_LINES][LOG_WIDTH];
    int logged;
    int64_t last_ms;
    bool saw_mouse, saw_focus;
    int64_t burst_ms;     /* when the repeats began */
    int repeats_a_second; /* 0 until measured */
} Keys;

static void describe(char into[LOG_WIDTH], const App *app, const Event *event, int gap_ms)
{
    static const char *const strokes[] = {"press", "repeat", "release"};
    static const char *const buttons[] = {"left button", "middle button", "right button",
                                          "wheel up", "wheel down"};
    const Verb verb = app_verb(app, event);
    char name[KEY_NAME_SIZE];
    if (event->type == EVENT_KEY)
        text_printf(into, LOG_WIDTH, "%+6d ms  %-7s %s%s%s%s%s%s", gap_ms, strokes[event->stroke],
                    event->modifiers & MOD_CTRL ? "Ctrl+" : "",
                    event->modifiers & MOD_ALT ? "Alt+" : "",
                    event->modifiers & MOD_SHIFT ? "Shift+" : "", key_name(event->key, name),
                    verb == VERB_NONE ? "" : " = ", verb == VERB_NONE ? "" : verb_names[verb]);
    else if (event->type == EVENT_MOUSE)
        text_printf(into, LOG_WIDTH, "%+6d ms  %-7s mouse %s at %d,%d", gap_ms,
                    event->stroke == STROKE_REPEAT ? "drag" : strokes[event->stroke],
                    buttons[event->button], event->at.col + 1, event->at.row + 1);
    else
        text_printf(into, LOG_WIDTH, "%+6d ms  focus %s", gap_ms,
                    event->type == EVENT_FOCUS_IN ? "gained" : "lost");
}

static void on_event(Scene *scene, App *app, const Event *event)
{
    Keys *keys = (Keys *)scene;
    if (event->type > EVENT_FOCUS_OUT)
        return;
    const int64_t gap_ms = keys->logged ? app->now_ms - keys->last_ms : 0;
    describe(keys->log[keys->logged++ % LOG_LINES], app, event,
             gap_ms < 99999 ? (int)gap_ms : 99999);
    keys->last_ms = app->now_ms;
    keys->saw_mouse |= event->type == EVENT_MOUSE;
    keys->saw_focus |= event->type >= EVENT_FOCUS_IN;
    const int burst = app->controls.timing.burst;
    if (event_is_press(event) && burst == 0)
        keys->burst_ms = app->now_ms;
    else if (event_is_press(event) && burst >= REPEATS_TO_TIME && app->now_ms > keys->burst_ms)
        keys->repeats_a_second =
            (int)(1000.0 * burst / (double)(app->now_ms - keys->burst_ms) + 0.5);
    scene->closed = event_is_press(event) && event->key == KEYCODE_ESCAPE;
}

static void write_facts(Buffer *text, const Keys *keys, const App *app, const Canvas *canvas)
{
    static const char *const depths[] = {"no", "8", "16", "256"};
    static const char *const releases[] = {"no", "promised (kitty protocol); press a key",
                                           "yes (kitty protocol)"};
    const Surroundings *terminal = &app->terminal;
    const KeyRepeat *timing = &app->controls.timing;
    buffer_printf(text, "Terminal      %s, %dx%d, %s colours, %s\n", terminal->name, canvas->cols,
                  canvas->rows, depths[terminal->depth], terminal->is_utf8 ? "UTF-8" : "not UTF-8");
    buffer_printf(text, "Key releases  %s\n", releases[app->controls.releases]);
    if (keys->repeats_a_second && timing->learned)
        buffer_printf(text, "Key repeat    delay %d ms, then %d a second\n", timing->delay_ms,
                      keys->repeats_a_second);
    else
        buffer_puts(text, "Key repeat    hold a key for two seconds to measure it\n");
    buffer_printf(text, "Mouse, focus  %s, %s\n", keys->saw_mouse ? "yes" : "click to test",
                  keys->saw_focus ? "yes" : "switch windows to test");
    if (terminal->answers)
        buffer_printf(text, "Round trip    %d ms\n", terminal->round_trip_ms);
    else
        buffer_puts(text, "Round trip    no replies, so a slow link needs --bandwidth\n");
}

static void write_advice(Buffer *text, const App *app)
{
    if (app->controls.releases != RELEASES_NONE) {
        buffer_puts(text,
                    "\nAll is well: keys are truly held, and a short press gives a low jump.");
        return;
    }
    buffer_puts(
        text,
        "\nThis terminal cannot say when a key is let go, so a held key pauses before it runs. "
        "Double-tap to run at once, or choose latch controls in the settings.");
    if (app->controls.timing.delay_ms > SLOW_DELAY_MS)
        buffer_puts(text, " A shorter repeat delay in your system's keyboard settings helps.");
    if (strstr(app->terminal.name, "tmux") || strstr(app->terminal.name, "screen"))
        buffer_puts(text, " tmux and screen hide releases.");
    buffer_puts(text, " kitty and recent versions of alacritty report them.");
}

static void draw(Scene *scene, App *app, Canvas *canvas)
{
    const Keys *keys = (Keys *)scene;
    const Pen pen = pen_of(INK_TEXT, PAPER_PAGE);
    const Rect page = {1, 1, canvas->cols - 2, canvas->rows - 2};
    Buffer text = {0};
    write_facts(&text, keys, app, canvas);
    if (canvas->rows >= 18)
        write_advice(&text, app);
    canvas_fill(canvas, canvas_rect(canvas), ' ', pen);
    canvas_text(canvas, (Spot){1, 0}, page.cols, pen_of(INK_TITLE, PAPER_PAGE),
                "What this terminal can do");
    const int top =
        min_int(canvas_wrap(canvas, page, false, pen, buffer_text(&text)) + 2, canvas->rows - 2);
    const int shown = min_int(min_int(keys->logged, LOG_LINES), canvas->rows - 1 - top);
    for (int i = 0; i < shown; i++)
        canvas_text(canvas, (Spot){1, top + i}, page.cols, pen_of(INK_GEM, PAPER_PAGE),
                    keys->log[(keys->logged - shown + i) % LOG_LINES]);
    picture_draw_caption(canvas, INK_FAINT, "Press, hold, click. Esc leaves.");
    buffer_free(&text);
}

void keys_open(App *app)
{
    static const SceneKind kind = {.event = on_event, .draw = draw};
    app_push(app, &kind, sizeof(Keys));
}
