#include "scenes/menus/terminal_test.h"

#include <string.h>

#include "view/canvas/bars.h"

enum { LOG_LINES = 32, LOG_WIDTH = 64, SLOW_DELAY_MS = 350, REPEATS_TO_TIME = 6 };

typedef struct {
    Scene scene;
    const Controls *controls;
    char log[LOG_LINES][LOG_WIDTH];
    int logged;
    int64_t last_ms;
    bool saw_key, saw_mouse, saw_focus;
    int64_t burst_ms;     /* when the repeats began */
    int repeats_a_second; /* 0 until measured */
} TerminalTest;

static void describe(char into[LOG_WIDTH], const Event *event, int gap_ms)
{
    static const char *const strokes[] = {"press", "repeat", "release"};
    static const char *const buttons[] = {"left button", "middle button", "right button",
                                          "wheel up", "wheel down"};
    const Verb verb = event->verb;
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

static void on_event(Scene *scene, const Event *event)
{
    TerminalTest *test = (TerminalTest *)scene;
    if (event->type > EVENT_FOCUS_OUT)
        return;
    const int64_t gap_ms = test->logged ? event->time_ms - test->last_ms : 0;
    describe(test->log[test->logged++ % LOG_LINES], event, gap_ms < 99999 ? (int)gap_ms : 99999);
    test->last_ms = event->time_ms;
    test->saw_key |= event->type == EVENT_KEY;
    test->saw_mouse |= event->type == EVENT_MOUSE;
    test->saw_focus |= event->type >= EVENT_FOCUS_IN;
    const int burst = test->controls->timing.burst;
    if (event_is_press(event) && burst == 0)
        test->burst_ms = event->time_ms;
    else if (event_is_press(event) && burst >= REPEATS_TO_TIME && event->time_ms > test->burst_ms)
        test->repeats_a_second =
            (int)(1000.0 * burst / (double)(event->time_ms - test->burst_ms) + 0.5);
    scene->closed = event_key(event) == KEYCODE_ESCAPE;
}

/* Lists the classes of key that have been pressed, and are or are not truly held. */
static int list_classes(Buffer *list, const Releases *releases, bool are_true)
{
    static const char *const names[] = {"arrows", "letters and Space", "Enter, Tab, Backspace"};
    int count = 0;
    for (KeyClass keys = KEYS_ARROWS; keys < KEYS_MODIFIERS; keys++)
        if (releases->classes[keys].key && releases_are_true(releases, keys) == are_true)
            buffer_printf(list, "%s%s", count++ ? "; " : "", names[keys]);
    return count;
}

static void write_releases(Buffer *text, const TerminalTest *test)
{
    static const char *const sources[] = {"", "kitty protocol", "win32-input-mode", "X11 server"};
    const Releases *releases = &test->controls->releases;
    Buffer held = {0};
    Buffer guessed = {0};
    const int held_count = list_classes(&held, releases, true);
    const int guessed_count = list_classes(&guessed, releases, false);
    buffer_puts(text, "Key releases  ");
    if (!releases->source)
        buffer_puts(text, test->saw_key ? "no, so they are guessed\n"
                                        : "none so far; hold a key to find out\n");
    else if (!guessed_count)
        buffer_printf(text, "yes (%s)\n", sources[releases->source]);
    else if (!held_count)
        buffer_puts(text, "no, so they are guessed\n");
    else
        buffer_printf(text, "only for %s (%s)\n  guessed for %s\n", buffer_text(&held),
                      sources[releases->source], buffer_text(&guessed));
    buffer_free(&held);
    buffer_free(&guessed);
}

static void write_facts(Buffer *text, const TerminalTest *test)
{
    const Display *display = &test->scene.stack->display;
    const KeyRepeat *timing = &test->controls->timing;
    buffer_printf(text, "Terminal      %s, %dx%d, %s colours, %s\n", display->terminal_name,
                  display->screen.cols, display->screen.rows, display->colours,
                  display->is_utf8 ? "UTF-8" : "not UTF-8");
    write_releases(text, test);
    if (test->repeats_a_second && timing->learned)
        buffer_printf(text, "Key repeat    delay %d ms, then %d a second\n", timing->delay_ms,
                      test->repeats_a_second);
    else
        buffer_puts(text, "Key repeat    hold a key for two seconds to measure it\n");
    buffer_printf(text, "Mouse, focus  %s, %s\n", test->saw_mouse ? "yes" : "click to test",
                  test->saw_focus ? "yes" : "switch windows to test");
    if (display->round_trip_ms >= 0)
        buffer_printf(text, "Round trip    %d ms, and keys go back by %d\n", display->round_trip_ms,
                      display->lag_ms);
    else if (display->lag_ms > 0)
        buffer_printf(text, "Round trip    no replies, and keys go back by %d ms\n",
                      display->lag_ms);
    else
        buffer_puts(text, "Round trip    no replies, so a slow link needs --bandwidth\n");
}

static void write_advice(Buffer *text, const TerminalTest *test)
{
    const Display *display = &test->scene.stack->display;
    const bool multiplexed =
        strstr(display->terminal_name, "tmux") || strstr(display->terminal_name, "screen");
    const Releases *releases = &test->controls->releases;
    bool is_all_true = true;
    for (KeyClass keys = KEYS_ARROWS; keys < KEYS_MODIFIERS; keys++)
        is_all_true &= releases_are_true(releases, keys);
    if (display->miscodes_keys)
        buffer_puts(text, "\nThis terminal's win32-input-mode names the wrong keys, so it is off.");
    if (is_all_true && releases->classes[KEYS_ARROWS].key && releases->classes[KEYS_TEXT].key &&
        releases->proven)
        buffer_puts(text,
                    "\nAll is well: keys are truly held, and a short press gives a low jump.");
    else if (is_all_true)
        buffer_puts(text, "\nHold an arrow and then Space, to see that both are truly held.");
    if (is_all_true || !test->saw_key)
        return;
    if (releases->source && releases->source != RELEASES_X11)
        buffer_puts(text, "\nThis terminal makes releases up: they come with the presses.");
    buffer_printf(text, "\nFor releases, play in kitty or Windows Terminal%s.\n",
                  multiplexed ? ", outside tmux and screen" : ", or on a local X11 display");
    buffer_printf(text, "The X server %s.\n",
                  display->x11_obstacle ? display->x11_obstacle
                                        : "does not see all the keys that you press here");
    buffer_puts(text, "Here, double-tap to run at once.");
    if (test->controls->timing.learned && test->controls->timing.delay_ms > SLOW_DELAY_MS)
        buffer_puts(text, "  A shorter repeat delay helps too.");
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const TerminalTest *test = (const TerminalTest *)scene;
    const Pen pen = canvas_pen(canvas, INK_TEXT, PAPER_PAGE);
    const Rect page = {1, 1, canvas->cols - 2, canvas->rows - 2};
    Buffer text = {0};
    write_facts(&text, test);
    if (canvas->rows >= 18)
        write_advice(&text, test);
    canvas_fill(canvas, canvas_rect(canvas), ' ', pen);
    canvas_text(canvas, (Spot){1, 0}, page.cols, canvas_pen(canvas, INK_TITLE, PAPER_PAGE),
                "What this terminal can do");
    const int top =
        min_int(canvas_wrap(canvas, page, false, pen, buffer_text(&text)) + 2, canvas->rows - 2);
    const int shown = min_int(min_int(test->logged, LOG_LINES), canvas->rows - 1 - top);
    for (int i = 0; i < shown; i++)
        canvas_text(canvas, (Spot){1, top + i}, page.cols, canvas_pen(canvas, INK_GEM, PAPER_PAGE),
                    test->log[(test->logged - shown + i) % LOG_LINES]);
    Message caption;
    message_set(&caption, "Press, hold, click. %s leaves.",
                pad_menu_name(scene->stack->display.pad, KEYCODE_ESCAPE));
    bars_draw_caption(canvas, INK_FAINT, caption.text);
    buffer_free(&text);
}

void terminal_test_open(SceneStack *stack, const Controls *controls)
{
    static const SceneKind kind = {.event = on_event, .draw = draw};
    TerminalTest *test = scene_push(stack, &kind, sizeof *test);
    test->controls = controls;
}
