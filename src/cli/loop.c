#include "cli/loop.h"

#include "core/memory.h"
#include "term/charset.h"
#include "term/clock.h"
#include "term/terminal.h"

enum { POOR_LINK_STRIDE = 8, DEAF_MS = 400, TRIM_MS = 10000, LONGEST_SLEEP_TICKS = 30 };

typedef struct {
    App *app;
    Terminal terminal;
    Canvas canvas;
    bool dirty;    /* something may have changed since the last frame */
    bool foreseen; /* nothing has happened since the ticker was set */
    int depth;     /* of the scenes, when memory was last trimmed */
    int64_t idle_ms, touched_ms, trimmed_ms;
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

    const Strain strain = pacer_strain(&terminal->pacer);
    app->terminal.plain = strain >= STRAIN_NO_DECORATION;
    app->terminal.stride = strain >= STRAIN_CAMERA_STEPS ? POOR_LINK_STRIDE : 1;
    app->terminal.answers = terminal->pacer.answers;
    app->terminal.round_trip_ms = terminal->pacer.best_ms;
    if (canvas->cols != min_int(terminal->cols, MAX_SCREEN_COLS) ||
        canvas->rows != min_int(terminal->rows, MAX_SCREEN_ROWS))
        canvas_resize(canvas, terminal->cols, terminal->rows);
    app_draw(app, canvas);
    terminal_show(terminal, canvas, app->now_ms);
    loop->dirty = loop->foreseen = false;

    /* Opening a scene and saving both leave holes. */
    if (app->depth != loop->depth || app->now_ms - loop->trimmed_ms >= TRIM_MS) {
        memory_trim();
        loop->depth = app->depth;
        loop->trimmed_ms = app->now_ms;
    }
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
            loop->dirty |= app_event(app, &event);
        pressed |= by_hand && event.stroke == STROKE_PRESS;
        loop->touched_ms = by_hand ? app->now_ms : loop->touched_ms;
        loop->foreseen = false;
    }
    return pressed;
}

/* Waking costs more than a tick does, so the loop wakes only for a tick that will show. */
static void set_ticker(Loop *loop)
{
    Ticker *ticker = &loop->terminal.ticker;
    int64_t due_ms[LONGEST_SLEEP_TICKS];
    ticker_run(ticker, app_is_ticking(loop->app) && !is_too_small(&loop->terminal), clock_ns());
    if (loop->foreseen || !ticker->running)
        return;
    for (int i = 0; i < COUNT_OF(due_ms); i++)
        due_ms[i] = ticker_due_ms(ticker, i + 1);
    ticker_sleep_through(ticker, app_foresee(loop->app, due_ms, COUNT_OF(due_ms)));
    loop->foreseen = true;
}

/* Each runs as of the time that it was due, so it does what was foreseen. */
static void run_ticks(Loop *loop, int64_t now_ns, bool eager)
{
    App *app = loop->app;
    Ticker *ticker = &loop->terminal.ticker;
    for (int left = ticker_take(ticker, now_ns, eager); left > 0; left--) {
        app->now_ms = deadline_min(ticker_due_ms(ticker, 1 - left), now_ns / NS_PER_MS);
        loop->dirty |= app_tick(app);
        loop->foreseen = false;
    }
    app->now_ms = now_ns / NS_PER_MS;
}

static void turn(Loop *loop)
{
    App *app = loop->app;
    Terminal *terminal = &loop->terminal;
    set_ticker(loop);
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
    app->terminal.is_utf8 = charset_is_utf8;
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
