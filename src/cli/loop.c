#include "cli/loop.h"

#include "cli/devices.h"
#include "cli/options.h"
#include "cli/report.h"
#include "term/clock.h"
#include "term/lag.h"
#include "term/terminal.h"
#include "term/x11.h"

enum {
    BLIND_MS = 400, /* keys that come this soon after a stall were typed during it */
    IDLE_WARNING_MS = 60000,
    RETRY_MS = 2000, /* between tries at a save that has failed, while the loop is awake */
};

typedef struct {
    SceneStack *scenes;
    Profile *profile;
    Controls *controls;
    const Guest *guest;
    Terminal terminal;
    Devices devices;
    Lag lag;
    Canvas canvas;
    KeyboardAdvice advice;
    bool dirty; /* something may have changed since the last frame */
    int64_t now_ms, blind_until_ms, saved_ms;
    int64_t touched_ms;
    int warned_seconds; /* that they are idle */
} Loop;

/* The player's choice, as far as the terminal and the link allow. */
static Look look_in_force(const Loop *loop)
{
    const Terminal *terminal = &loop->terminal;
    const ScreenInfo *info = screen_info(terminal->screen);
    const Reduction reduction = pacer_reduction(&terminal->pacer);
    const bool is_automatic = loop->profile->settings.values[SETTING_COLOURS] == COLOURS_AUTO;
    Look look = chosen_look(&loop->profile->settings, terminal_depth(terminal));
    look.depth = look.depth < info->most_depth ? look.depth : info->most_depth;
    look.unicode &= info->is_utf8;
    if (reduction >= REDUCE_MOTION && look.detail == DETAIL_FULL)
        look.detail = DETAIL_SCENERY;
    if (reduction >= REDUCE_DECORATION)
        look.detail = DETAIL_PLAIN;
    if (reduction >= REDUCE_SCROLLING && is_automatic && look.depth > DEPTH_16)
        look.depth = DEPTH_16;
    look.coarse_scroll = reduction >= REDUCE_SCROLLING;
    return look;
}

static void update_display(Loop *loop)
{
    static const char *const depths[DEPTH_COUNT] = {"no", "16", "256", "24-bit"};
    const Terminal *terminal = &loop->terminal;
    const int *settings = loop->profile->settings.values;
    const ScreenInfo *info = screen_info(terminal->screen);
    const Look look = look_in_force(loop);
    loop->scenes->display = (Display){
        .screen = {0, 0, min_int(terminal->cols, MAX_SCREEN_COLS),
                   min_int(terminal->rows, MAX_SCREEN_ROWS)},
        .look = look,
        .terminal_name = info->name,
        .colours = look.depth == DEPTH_16 && !info->has_bright ? "8" : depths[look.depth],
        .is_utf8 = info->is_utf8,
        .x11_obstacle =
            settings[SETTING_X11] ? x11_obstacle() : "is not asked, since the setting x11 is off",
        .miscodes_keys = terminal->miscodes_keys,
        .has_devices = devices_are_offered(&loop->devices),
        .pad = loop->controls->pad_style,
        .round_trip_ms = terminal->pacer.answers ? terminal->pacer.trip_ms : -1,
        .lag_ms = lag_made_up_ms(&loop->lag, &terminal->pacer, loop->now_ms),
    };
}

static TtyReports reports_of(const int *settings)
{
    return (TtyReports){settings[SETTING_MOUSE] != MOUSE_OFF, settings[SETTING_KITTY],
                        settings[SETTING_WIN32]};
}

static void apply_settings(Loop *loop)
{
    const int *settings = loop->profile->settings.values;
    Terminal *terminal = &loop->terminal;
    loop->controls->scheme = (Scheme)settings[SETTING_CONTROLS];
    terminal->pacer.cap = settings[SETTING_BANDWIDTH];
    loop->lag.choice = settings_lag(&loop->profile->settings, loop->guest);
    terminal_set_reports(terminal, reports_of(settings));
    terminal_use_x11(terminal, settings[SETTING_X11] && !loop->guest);
    update_display(loop);
}

static void draw(Loop *loop)
{
    const Rect screen = loop->scenes->display.screen;
    const int64_t ready_ms = pacer_ready_ms(&loop->terminal.pacer);
    if (!loop->dirty || ready_ms < 0 || ready_ms > loop->now_ms)
        return;
    if (loop->canvas.cols != screen.cols || loop->canvas.rows != screen.rows)
        canvas_resize(&loop->canvas, screen.cols, screen.rows);
    scenes_layout(loop->scenes, loop->now_ms);
    scenes_draw(loop->scenes, &loop->canvas);
    terminal_show(&loop->terminal, &loop->canvas, loop->scenes->keep_clear.row, loop->now_ms);
    loop->dirty = loop->terminal.needs_frame;
}

/* After the frame, so that the disk never delays it. */
static void save(Loop *loop)
{
    Message *notice = &loop->profile->notice;
    if (loop->profile->changed ||
        (loop->profile->failure.text[0] && loop->now_ms - loop->saved_ms >= RETRY_MS)) {
        profile_save(loop->profile);
        loop->saved_ms = loop->now_ms;
    }
    if (notice->text[0])
        scenes_notify(loop->scenes, "%s", notice->text);
    loop->dirty |= notice->text[0] != '\0';
    notice->text[0] = '\0';
}

static int64_t next_deadline(const Loop *loop)
{
    int64_t deadline_ms = loop->dirty ? pacer_ready_ms(&loop->terminal.pacer) : NO_DEADLINE;
    deadline_ms = deadline_min(deadline_ms, devices_deadline(&loop->devices));
    return deadline_min(deadline_ms, scenes_next_poll_ms(loop->scenes));
}

/* Returns whether a key or a button was pressed. */
static bool hand_over_events(Loop *loop)
{
    const Settings *settings = &loop->profile->settings;
    bool pressed = false;
    for (Event event; loop->scenes->depth > 0 &&
                      (terminal_next(&loop->terminal, loop->now_ms, &event) ||
                       devices_next(&loop->devices, loop->now_ms, &event, &loop->dirty));) {
        const bool by_hand = event.type == EVENT_KEY || event.type == EVENT_MOUSE;
        const int64_t time_ms = lag_date_event(&loop->lag, &loop->terminal.pacer, loop->now_ms);
        scenes_settle(loop->scenes, time_ms);
        controls_observe(loop->controls,
                         event.pad_key ? &settings->pad_bindings : &settings->bindings, &event,
                         time_ms);
        devices_observe(&loop->devices, &event);
        loop->scenes->display.pad = loop->controls->pad_style;
        event.late_ms = (int)(loop->now_ms - time_ms);
        event.blind = loop->now_ms < loop->blind_until_ms;
        if (!keyboard_advice_event(&loop->advice, loop->scenes, loop->profile, loop->controls,
                                   &event))
            scenes_event(loop->scenes, &event);
        apply_settings(loop);
        loop->dirty = true;
        loop->touched_ms = by_hand ? loop->now_ms : loop->touched_ms;
        pressed |= by_hand && event.stroke == STROKE_PRESS;
    }
    return pressed;
}

static void run_ticks(Loop *loop, int64_t now_ns, bool eager)
{
    Ticker *ticker = &loop->terminal.ticker;
    ticker_run(ticker, scenes_are_ticking(loop->scenes), now_ns);
    for (int left = ticker_take(ticker, now_ns, eager); left > 0; left--) {
        scenes_tick(loop->scenes, loop->now_ms);
        loop->dirty = true;
    }
}

static void turn(Loop *loop)
{
    Terminal *terminal = &loop->terminal;
    ticker_run(&terminal->ticker, scenes_are_ticking(loop->scenes), clock_ns());
    terminal_wait(terminal, next_deadline(loop), device_link_fd(&loop->devices.link));
    const int64_t now_ns = clock_ns();
    loop->now_ms = now_ns / NS_PER_MS;
    update_display(loop);

    const bool stalled = pacer_is_stalled(&terminal->pacer, loop->now_ms);
    if (stalled)
        loop->blind_until_ms = loop->now_ms + BLIND_MS;
    if (terminal->resumed || (stalled && scenes_are_ticking(loop->scenes))) {
        controls_let_go(loop->controls); /* their releases may have gone to the shell */
        scenes_interrupt(loop->scenes, terminal->resumed ? INTERRUPT_SUSPEND : INTERRUPT_STALL);
        loop->dirty = true;
    }
    terminal->resumed = false;

    run_ticks(loop, now_ns, false);
    if (hand_over_events(loop)) /* a press pulls the next tick forward, so that it shows at once */
        run_ticks(loop, now_ns, true);
    scenes_settle(loop->scenes, lag_settle(&loop->lag, &terminal->pacer, loop->now_ms));
    loop->dirty |= scenes_poll(loop->scenes, loop->now_ms) || terminal->needs_frame;
    update_display(loop);
}

static int64_t idle_end_ms(const Loop *loop)
{
    return loop->touched_ms + loop->guest->rules.idle_seconds * 1000LL;
}

/* A guest's scenes poll, so the loop is awake to tell. It warns them a minute before, or half way.
 */
static bool is_idle(Loop *loop)
{
    if (loop->scenes->is_attended)
        loop->touched_ms = loop->now_ms;
    loop->scenes->is_attended = false;
    const int64_t left_ms = idle_end_ms(loop) - loop->now_ms;
    const bool warns = left_ms <= IDLE_WARNING_MS && left_ms <= loop->now_ms - loop->touched_ms;
    const int seconds = warns ? (int)((left_ms + 999) / 1000) : 0;
    if (seconds && seconds != loop->warned_seconds)
        scenes_announce(loop->scenes, (int)left_ms,
                        "Are you there? Press a key within %d seconds to keep your seat.", seconds);
    else if (seconds != loop->warned_seconds)
        scenes_announce(loop->scenes, 0, "%s", "");
    loop->dirty |= seconds != loop->warned_seconds;
    loop->warned_seconds = seconds;
    return left_ms <= 0;
}

LoopEnd loop_run(SceneStack *scenes, const PlaySetup *setup)
{
    Profile *profile = setup->profile;
    Loop loop = {.scenes = scenes,
                 .profile = profile,
                 .controls = setup->controls,
                 .guest = setup->guest,
                 .devices = devices_open(scenes, setup),
                 .dirty = true,
                 .now_ms = clock_ms(),

                 .touched_ms = clock_ms()};
    Terminal *terminal = &loop.terminal;
    LoopEnd end = {0};
    Message why;
    if (!terminal_open(terminal, reports_of(profile->settings.values), !setup->guest, &why)) {
        report("%s", why.text);
        return (LoopEnd){.failed = true};
    }
    apply_settings(&loop);
    while (scenes->depth > 0 && !terminal->gone && !terminal->end_signal && !end.idle) {
        if (loop.guest)
            tty_give_up_at(idle_end_ms(&loop));
        draw(&loop);
        loop.dirty |=
            devices_play(&loop.devices); /* after the first frame, which it must not delay */
        save(&loop);
        turn(&loop);
        end.idle = loop.guest && is_idle(&loop);
    }
    /* First, since handing the terminal back may block. */
    scenes_close_all(scenes);
    profile_save(profile);
    end.signal = terminal->end_signal;
    end.is_cut_off = terminal->gone;
    end.advice = loop.advice;
    terminal_close(terminal);
    devices_close(&loop.devices);
    canvas_free(&loop.canvas);
    return end;
}
