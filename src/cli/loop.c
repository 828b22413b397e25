#include "cli/loop.h"

#include "term/clock.h"
#include "term/terminal.h"

enum { POOR_LINK_STRIDE = 8, DEAF_MS = 400 };

typedef struct {
    App *app;
    Terminal terminal;
    Canvas canvas;
    bool dirty; /* something may have changed since the last frame */
    int64_t idle_ms, touched_ms;
} Loop;

static bool is_too_small(const Terminal *terminal)
{
    return terminal->cols < MIN_SCREEN_COLS || terminal->rows < MIN_SCREEN_ROWS;
}

static void draw(Loop *loop)
{
    App *app = loop->app;
    Terminal *terminal = &loop->terminal;
    Canvas *canvas = &loop->canvas;
    const int64_t ready_ms = pacer_ready_ms(&terminal->pacer);
    if (!loop->dirty || ready_ms < 0 || ready_ms > app->now_ms)
        return;

    const Reduction reduction = pacer_reduction(&terminal->pacer);
    app->terminal.plain = reduction >= REDUCE_DECORATION;
    app->terminal.stride = reduction >= REDUCE_SCROLLING ? POOR_LINK_STRIDE : 1;
    app->terminal.answers = terminal->pacer.answers;
    app->terminal.round_trip_ms = terminal->pacer.best_ms;
    if (canvas->cols != min_int(terminal->cols, MAX_SCREEN_COLS) ||
        canvas->rows != min_int(terminal->rows, MAX_SCREEN_ROWS))
        canvas_resize(canvas, terminal->cols, terminal->rows);
    app_draw(app, canvas);
    terminal_show(terminal, canvas, app->now_ms);
    loop->dirty = false;
}

static void apply_settings(Loop *loop)
{
    const int *values = loop->app->settings.values;
    Terminal *terminal = &loop->terminal;
    terminal->pacer.cap = values[SETTING_BANDWIDTH];
    terminal->plan.mouse = values[SETTING_MOUSE] != MOUSE_OFF;
    tty_set_mouse(terminal->plan.mouse);
}

static int64_t next_deadline(const Loop *loop)
{
    const App *app = loop->app;
    int64_t deadline_ms = loop->dirty ? pacer_ready_ms(&loop->terminal.pacer) : NO_DEADLINE;
    if (app_is_polling(app))
        deadline_ms = deadline_min(deadline_ms, app->polled_ms + POLL_MS);
    return loop->idle_ms ? deadline_min(deadline_ms, loop->touched_ms + loop->idle_ms)
                         : deadline_ms;
}

/* Returns whether a key or a button was pressed. */
static bool hand_over_events(Loop *loop)
{
    App *app = loop->app;
    bool pressed = false;
    for (Event event; app->depth > 0 && terminal_next(&loop->terminal, app->now_ms, &event);) {
        const bool by_hand = event.type == EVENT_KEY || event.type == EVENT_MOUSE;
        if (!by_hand || event.stroke == STROKE_RELEASE || !is_too_small(&loop->terminal) ||
            app_verb(app, &event) == VERB_QUIT)
            app_event(app, &event);
        loop->dirty = true;
        pressed |= by_hand && event.stroke == STROKE_PRESS;
        loop->touched_ms = by_hand ? app->now_ms : loop->touched_ms;
    }
    return pressed;
}

static void run_ticks(Loop *loop, int64_t now_ns, bool eager)
{
    for (int left = ticker_take(&loop->terminal.ticker, now_ns, eager); left > 0; left--) {
        app_tick(loop->app);
        loop->dirty = true;
    }
}

static void turn(Loop *loop)
{
    App *app = loop->app;
    Terminal *terminal = &loop->terminal;
    ticker_run(&terminal->ticker, app_is_ticking(app) && !is_too_small(terminal), clock_ns());
    terminal_wait(terminal, next_deadline(loop));

    const int64_t now_ns = clock_ns();
    const bool stalled = pacer_is_stalled(&terminal->pacer, now_ns / NS_PER_MS);
    app->now_ms = now_ns / NS_PER_MS;
    if (stalled)
        app->deaf_until_ms = app->now_ms + DEAF_MS;
    if (terminal->resumed || (stalled && app_is_ticking(app))) {
        app_interrupt(app);
        loop->dirty = true;
    }
    terminal->resumed = false;

    run_ticks(loop, now_ns, false);
    if (hand_over_events(loop)) /* a press pulls the next tick forward, so that it shows at once */
        run_ticks(loop, now_ns, true);
    loop->dirty |= terminal->needs_frame || app_is_polling(app);
    app_poll(app);
    apply_settings(loop);
}

Status loop_run(App *app, int idle_seconds, int *end_signal)
{
    Loop loop = {.app = app,
                 .dirty = true,
                 .idle_ms = (int64_t)idle_seconds * 1000,
                 .touched_ms = clock_ms()};
    Terminal *terminal = &loop.terminal;
    Buffer why = {0};
    if (!terminal_open(terminal, app->settings.values[SETTING_MOUSE] != MOUSE_OFF,
                       !app_is_guest(app), &why)) {
        report("%s", buffer_text(&why));
        buffer_free(&why);
        return STATUS_FAILED;
    }
    app->terminal.name = screen_name(terminal->screen);
    app->terminal.depth = screen_depth(terminal->screen);
    app->terminal.is_utf8 = screen_is_utf8(terminal->screen);
    apply_settings(&loop);

    while (app->depth > 0 && !terminal->gone && !terminal->end_signal) {
        draw(&loop);
        turn(&loop);
        if (loop.idle_ms && app->now_ms - loop.touched_ms >= loop.idle_ms) {
            buffer_printf(&app->output,
                          "You were idle for %d seconds, so your seat was freed. Your game is "
                          "saved: come back soon.\n",
                          idle_seconds);
            break;
        }
    }
    app_finish(app); /* first, since handing the terminal back may block */
    *end_signal = terminal->end_signal;
    terminal_close(terminal);
    canvas_free(&loop.canvas);
    return STATUS_OK;
}
