#include <poll.h>

#include "core/memory.h"
#include "scenes/journey.h"
#include "store/campaign.h"
#include "support/dice.h"
#include "support/worlds.h"
#include "term/clock.h"
#include "term/ticker.h"

enum { MOST = 30 };

static void end_app(void *app)
{
    app_finish(app);
    app_free(app);
    free(app);
}

static App *app_in(const char *level_id, Scheme scheme)
{
    App *app = at_end(memory_zeroed(1, sizeof *app), end_app);
    app_start(app, &(Home){0});
    app->told_unsaved = true;
    app->settings.values[SETTING_CONTROLS] = (int)scheme;
    journey_open(app, campaign_find(level_id));
    return app;
}

/* As the loop does. Returns how many ticks it slept through. */
static int sleep_and_draw(App *app, Canvas *canvas, int *tick)
{
    int64_t due_ms[MOST];
    for (int i = 0; i < MOST; i++)
        due_ms[i] = (*tick + i + 1) * 1000 / TICKS_PER_SECOND;
    app_draw(app, canvas);
    const int still = app_foresee(app, due_ms, MOST);
    for (int i = 0; i < min_int(still + 1, MOST); i++, ++*tick) {
        app->now_ms = due_ms[i];
        require(app_tick(app) == (i == still), "tick %d was not as foreseen", *tick);
    }
    return still;
}

TEST(the_first_tick_that_shows_is_the_one_foreseen)
{
    static const char *const levels[] = {"first-swing", "the-roost", "playground"};
    static const char keys[] = "aadds x";
    Canvas canvas = {0};
    canvas_resize(&canvas, 60, 20);
    for (int run = 0; run < 2 * COUNT_OF(levels); run++) {
        App *app = app_in(levels[run / 2], (Scheme)(run % 2));
        Dice dice = {(uint64_t)run};
        int slept = 0;
        for (int tick = 0; tick < 3000;) {
            const uint32_t key = (uint32_t)keys[dice_roll(&dice, sizeof keys - 1)];
            if (dice_roll(&dice, 4) == 0)
                assert_false(app_event(app, &(Event){.key = key, .text = key}));
            slept += sleep_and_draw(app, &canvas, &tick);
        }
        assert_true(slept > 1000);
    }
    canvas_free(&canvas);
}

TEST(ticks_that_were_slept_through_are_not_lost_as_missed_ones_are)
{
    Ticker ticker = {.fd = -1};
    ticker_run(&ticker, true, 0);
    ticker_sleep_through(&ticker, MOST);
    assert_int_equal(ticker_deadline_ms(&ticker), 517);
    assert_int_equal(ticker_take(&ticker, 517 * NS_PER_MS, false), MOST + 1);
    assert_int_equal(ticker_due_ms(&ticker, 0), 516);
    ticker_sleep_through(&ticker, MOST);
    assert_int_equal(ticker_take(&ticker, 9000 * NS_PER_MS, false), MOST + 10);
}

TEST(the_timer_never_wakes_the_loop_before_the_tick_that_it_was_set_for)
{
    Ticker ticker = ticker_open();
    ticker_run(&ticker, true, clock_ns());
    for (int turn = 0; turn < 12; turn++) {
        const int still = turn % 4 == 3 ? 2 : 0;
        ticker_sleep_through(&ticker, still);
        while (ticker.fd < 0 && clock_ms() < ticker_deadline_ms(&ticker))
            poll(NULL, 0, 1);
        assert_true(ticker.fd < 0 || poll(&(struct pollfd){ticker.fd, POLLIN, 0}, 1, 30000) == 1);
        assert_true(ticker_take(&ticker, clock_ns(), false) > still);
    }
    ticker_close(&ticker);
}
