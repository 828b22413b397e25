#include "support/far_game.h"

#include "base/memory.h"
#include "scenes/play/win_panel.h"
#include "solve/typist.h"
#include "term/clock.h"

enum { FRAME_BYTES = 1200, LONGEST_MS = 120000 };

/* As over TCP, nothing overtakes. */
static int64_t arrival_ms(FarGame *far, int64_t last_ms)
{
    const int jitter_ms = dice_roll(&far->dice, far->link.jitter_ms + 1) - far->link.jitter_ms / 2;
    const int64_t due_ms = far->game->now_ms + max_int(0, far->link.trip_ms / 2 + jitter_ms);
    return due_ms > last_ms ? due_ms : last_ms;
}

void far_game_send(FarGame *far, const char *bytes)
{
    const int64_t due_ms =
        arrival_ms(far, far->keys[(far->keys_sent + FAR_QUEUE - 1) % FAR_QUEUE].due_ms);
    const int slot = far->keys_sent++ % FAR_QUEUE;
    far->keys[slot].due_ms = due_ms;
    span_copy(span_of(bytes), far->keys[slot].bytes, sizeof far->keys[slot].bytes);
}

static void send_typed(FarGame *far)
{
    if (far->keyboard.typed[0])
        far_game_send(far, far->keyboard.typed);
    far->keyboard.typed[0] = '\0';
}

void far_game_key(FarGame *far, const char *key, Stroke stroke)
{
    keyboard_key(&far->keyboard, key, stroke);
    send_typed(far);
}

static void settle(FarGame *far, int64_t until_ms)
{
    const Rollback *rollback = &far->play->rollback;
    for (int i = 0; i < rollback->count; i++)
        far->tick_times[(play_world(far->play)->tick + i) % COUNT_OF(far->tick_times)] =
            rollback->ticks[i].time_ms;
    scenes_settle(&far->game->scenes, until_ms);
}

static void run_ticks(FarGame *far, bool eager)
{
    Game *game = far->game;
    game->scenes.display.lag_ms = lag_made_up_ms(&far->lag, &far->pacer, game->now_ms);
    ticker_run(&far->ticker, scenes_are_ticking(&game->scenes), game->now_ms * NS_PER_MS);
    for (int left = ticker_take(&far->ticker, game->now_ms * NS_PER_MS, eager); left > 0; left--) {
        far->tick_times[play_world(far->play)->tick % COUNT_OF(far->tick_times)] = game->now_ms;
        scenes_tick(&game->scenes, game->now_ms);
        far->dirty = true;
    }
}

/* Returns whether it was a press. */
static bool hand_over(FarGame *far, Event event)
{
    Game *game = far->game;
    event.time_ms = lag_date_event(&far->lag, &far->pacer, game->now_ms);
    event.late_ms = (int)(game->now_ms - event.time_ms);
    settle(far, event.time_ms);
    require(far->landed_count < COUNT_OF(far->landed), "too many keys");
    far->landed[far->landed_count++] = (LandedKey){event, play_world(far->play)->tick};
    controls_observe(&game->controls, &game->profile.settings.bindings, &event, event.time_ms);
    scenes_event(&game->scenes, &event);
    far->dirty = true;
    return event.stroke == STROKE_PRESS;
}

static void draw(FarGame *far)
{
    const int64_t now_ms = far->game->now_ms;
    const int64_t ready_ms = pacer_ready_ms(&far->pacer);
    if (!far->dirty || ready_ms < 0 || ready_ms > now_ms)
        return;
    scenes_layout(&far->game->scenes, now_ms);
    far->dirty = false;
    if (!pacer_send(&far->pacer, FRAME_BYTES, now_ms))
        return;
    const int64_t due_ms =
        arrival_ms(far, far->frames[(far->frames_sent + FAR_QUEUE - 1) % FAR_QUEUE].due_ms);
    far->frames[far->frames_sent++ % FAR_QUEUE] =
        (FarFrame){due_ms, far->play->shown, far->play->view.shown, far->play->rollback.clock};
}

static void turn(FarGame *far)
{
    const int64_t now_ms = far->game->now_ms;
    bool pressed = false;
    run_ticks(far, false);
    while (far->keys_heard < far->keys_sent &&
           far->keys[far->keys_heard % FAR_QUEUE].due_ms <= now_ms) {
        const char *bytes = far->keys[far->keys_heard++ % FAR_QUEUE].bytes;
        Event event;
        if (!*bytes)
            pacer_reply(&far->pacer, now_ms);
        for (; *bytes; bytes++)
            if (decoder_feed(&far->decoder, (uint8_t)*bytes, now_ms, &event))
                pressed |= hand_over(far, event);
    }
    if (pressed)
        run_ticks(far, true);
    settle(far, lag_settle(&far->lag, &far->pacer, now_ms));
    far->dirty |= scenes_poll(&far->game->scenes, now_ms);
    draw(far);
}

bool far_game_step(FarGame *far)
{
    const FarFrame *next = &far->frames[far->frames_seen % FAR_QUEUE];
    send_typed(far);
    if (far->frames_seen < far->frames_sent && next->due_ms <= far->game->now_ms) {
        far->seen = *next;
        far->frames_seen++;
        far_game_send(far, "");
        return true;
    }
    require(far->game->now_ms++ < LONGEST_MS, "waited in vain");
    keyboard_wait_until(&far->keyboard, far->game->now_ms);
    turn(far);
    return false;
}

void far_game_wait(FarGame *far, int ms)
{
    for (const int64_t end_ms = far->game->now_ms + ms; far->game->now_ms < end_ms;)
        far_game_step(far);
}

FarGame *far_game_join(Play *play, Game *game, FarLink link, bool has_releases, uint64_t seed)
{
    FarGame *far = at_end(memory_zeroed(1, sizeof *far), free);
    far->game = game;
    far->play = play;
    far->link = link;
    far->dice = (Dice){seed};
    far->lag.choice = LAG_AUTO;
    far->ticker.fd = -1;
    far->keyboard.has_releases = has_releases;
    game->controls = controls_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS);
    if (has_releases)
        far_game_send(far, "\x1b[?15u");
    /* As the menus before a level do, these open the pacer's window. */
    for (int ms = 0; ms < 2500; ms++) {
        far->dirty |= ms % 17 == 0 && ms < 2000;
        far_game_wait(far, 1);
    }
    return far;
}

FarGame *far_game_open(const PackLevel *level, FarLink link, bool has_releases, uint64_t seed)
{
    static const Mode mode = {.saves = SAVE_RESULTS, .after_cheer = win_panel_open};
    Game *game = game_in_scratch_home();
    PackLevel described = *level;
    pack_describe(&described);
    Play *play = play_open(&game->scenes, &game->setup, &described, &mode, NULL,
                           (PlayOptions){.ghost = &(Script){0}});
    return far_game_join(play, game, link, has_releases, seed);
}
