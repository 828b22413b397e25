#include <poll.h>

#include "base/dice.h"
#include "support/check.h"
#include "term/clock.h"
#include "term/pacer.h"
#include "term/ticker.h"

typedef struct {
    int worst_lag_ms, frames;
    Reduction reduction;
} Verdict;

/* Twenty simulated seconds of a game that has a frame of that size for every tick. */
static Verdict simulate(int bytes_per_second, int round_trip_ms, int frame_bytes, int cap,
                        int jitter_ms)
{
    Dice dice = {27};
    Pacer pacer = {.cap = cap};
    Verdict verdict = {0};
    int replies_ms[2000];
    int sent = 0;
    int answered = 0;
    double link_free_ms = 0;
    for (int now_ms = 1, drawn_ms = -99; now_ms < 20000; now_ms++) {
        while (answered < sent && replies_ms[answered] <= now_ms) {
            pacer_reply(&pacer, now_ms);
            answered++;
        }
        assert_false(pacer_is_stalled(&pacer, now_ms));
        const int64_t ready_ms = pacer_ready_ms(&pacer);
        if (ready_ms < 0 || ready_ms > now_ms || now_ms - drawn_ms < 16 ||
            (sent > 0 && !pacer.answers))
            continue;
        const int bytes = sent ? frame_bytes : 0;
        assert_true(pacer_send(&pacer, bytes, now_ms));
        link_free_ms = fmax(link_free_ms, now_ms) + 1000.0 * bytes / bytes_per_second;
        const int late_ms = dice_roll(&dice, 2 * jitter_ms + 1) +
                            dice_roll(&dice, 2 * jitter_ms + 1) - 2 * jitter_ms;
        replies_ms[sent] =
            max_int(sent ? replies_ms[sent - 1] : 0, (int)link_free_ms + round_trip_ms + late_ms);
        sent++;
        verdict.worst_lag_ms =
            max_int(verdict.worst_lag_ms, (int)link_free_ms + round_trip_ms / 2 - now_ms);
        drawn_ms = now_ms;
    }
    verdict.frames = sent;
    verdict.reduction = pacer_reduction(&pacer);
    return verdict;
}

TEST(a_narrow_link_drops_frames_instead_of_queueing_them)
{
    const Verdict verdict = simulate(4000, 150, 500, 0, 0);
    assert_in_range(verdict.worst_lag_ms, 0, 350);
    assert_in_range(verdict.frames, 100, 170);
    assert_int_equal(verdict.reduction, REDUCE_SCROLLING);
}

TEST(a_wide_link_with_a_long_trip_gets_every_frame_and_all_decoration)
{
    const Verdict verdict = simulate(1000000, 250, 1500, 0, 0);
    assert_true(verdict.frames > 1100 && verdict.reduction == REDUCE_NOTHING);
}

TEST(jitter_of_30_ms_each_way_costs_no_frames_and_no_decoration)
{
    for (int trip_ms = 80; trip_ms <= 200; trip_ms += 60) {
        const Verdict verdict = simulate(1000000, trip_ms, 1500, 0, 30);
        assert_in_range(verdict.frames, simulate(1000000, trip_ms, 1500, 0, 0).frames * 97 / 100,
                        1250);
        assert_int_equal(verdict.reduction, REDUCE_NOTHING);
    }
}

TEST(replies_are_not_trusted_after_a_stall_or_a_stray_one_until_they_have_drained)
{
    Pacer pacer = {0};
    pacer_send(&pacer, 0, 100);
    pacer_reply(&pacer, 200);
    pacer_send(&pacer, 200, 200);
    pacer_send(&pacer, 200, 260);
    assert_true(pacer_trusted_trip_ms(&pacer, 300) == 100 && !pacer_trusted_trip_ms(&pacer, 1300));
    pacer_reply(&pacer, 1400);
    assert_int_equal(pacer_ready_ms(&pacer), -1);
    pacer_reply(&pacer, 1400);
    assert_int_equal(pacer_trusted_trip_ms(&pacer, 1400), 0);
    pacer_send(&pacer, 200, 1400);
    pacer_reply(&pacer, 1510);
    assert_int_equal(pacer_trusted_trip_ms(&pacer, 1510), 110);
    pacer_reply(&pacer, 1520);
    assert_int_equal(pacer_trusted_trip_ms(&pacer, 1520), 0);
}

TEST(a_cap_holds_where_the_replies_say_that_all_is_well)
{
    assert_in_range(simulate(100000000, 1, 300, 3000, 0).frames * 300, 50000, 60600);
}

TEST(a_terminal_that_never_answers_is_not_waited_for_or_asked_for_ever)
{
    Pacer pacer = {0};
    for (int frame = 0; frame < 100; frame++) {
        assert_int_equal(pacer_ready_ms(&pacer), 0);
        assert_int_equal(pacer_send(&pacer, 500, 1 + (int64_t)frame * 100), frame < 2);
    }
    assert_false(pacer_is_stalled(&pacer, 99999));
}

TEST(a_second_of_silence_is_a_stall_and_lost_replies_are_given_up)
{
    Pacer pacer = {0};
    pacer_send(&pacer, 0, 100);
    pacer_reply(&pacer, 110);
    pacer_send(&pacer, 200, 200);
    pacer_send(&pacer, 200, 220);
    assert_true(!pacer_is_stalled(&pacer, 1200) && pacer_is_stalled(&pacer, 1201));
    pacer_hear(&pacer, 5000);
    assert_int_equal(pacer_ready_ms(&pacer), -1);
    pacer_hear(&pacer, 6100);
    assert_int_equal(pacer_ready_ms(&pacer), 0);
}

TEST(a_minute_has_3600_ticks_however_the_loop_wakes_and_a_long_gap_is_capped)
{
    Ticker ticker = {.fd = -1};
    int ticks = 0;
    ticker_run(&ticker, true, 0);
    for (int ms = 0; ms <= 60000; ms += 1 + ms % 97)
        ticks += ticker_take(&ticker, ms * NS_PER_MS, ms % 3 == 0);
    ticks += ticker_take(&ticker, 60001 * NS_PER_MS, false);
    assert_in_range(ticks, 3600, 3601);
    assert_int_equal(ticker_take(&ticker, 70001 * NS_PER_MS, false), 10);
    assert_int_equal(ticker_take(&ticker, 70002 * NS_PER_MS, true), 1);
    assert_int_equal(ticker_take(&ticker, 70003 * NS_PER_MS, true), 0);
}

TEST(the_timer_wakes_the_loop_for_each_tick_and_is_silent_once_stopped)
{
    Ticker ticker = ticker_open();
    struct pollfd timer = {ticker.fd, POLLIN, 0};
    ticker_run(&ticker, true, clock_ns());
    for (int ticks = 0; ticks < 12;) {
        while (ticker.fd < 0 && clock_ms() < ticker_deadline_ms(&ticker))
            poll(NULL, 0, 1);
        assert_true(ticker.fd < 0 || poll(&timer, 1, 30000) == 1);
        ticker_clear(&ticker);
        ticks += ticker_take(&ticker, clock_ns(), false);
    }
    ticker_run(&ticker, false, clock_ns());
    assert_true(poll(&timer, 1, 0) == 0 && ticker_deadline_ms(&ticker) == -1);
    assert_int_equal(ticker_take(&ticker, clock_ns() + NS_PER_SECOND, true), 0);
    ticker_close(&ticker);
}

TEST(a_lost_reply_is_found_out_while_frames_keep_coming)
{
    Pacer pacer = {0};
    for (int frame = 0; frame < 10; frame++) {
        const int64_t now_ms = 1000 + 200 * (int64_t)frame;
        pacer_send(&pacer, 200, now_ms);
        const bool is_fenced = pacer_send_fence(&pacer, now_ms);
        if (frame != 3)
            pacer_reply(&pacer, now_ms + 2);
        if (is_fenced)
            pacer_fence_reply(&pacer, now_ms + 2);
        assert_true(frame == 4 || pacer_trusted_trip_ms(&pacer, now_ms + 2) == 2);
    }
    assert_int_equal(pacer.count, 0);
}

TEST(replies_that_waited_for_a_busy_game_cost_no_decoration_and_show_no_lag)
{
    Pacer pacer = {0};
    pacer_send(&pacer, 0, 100);
    pacer_reply(&pacer, 101);
    for (int64_t now_ms = 200; now_ms < 5000; now_ms += 400) {
        pacer_send(&pacer, 1500, now_ms);
        pacer_untimed_reply(&pacer, now_ms + 400);
    }
    assert_true(pacer_reduction(&pacer) == REDUCE_NOTHING &&
                pacer_trusted_trip_ms(&pacer, 5000) == 1);
}

TEST(a_first_picture_that_comes_back_promptly_opens_the_window_and_a_slow_one_does_not)
{
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        Pacer pacer = {0};
        pacer_send(&pacer, 0, 1000);
        pacer_reply(&pacer, 1200);
        pacer_send(&pacer, 12000, 1200);
        pacer_reply(&pacer, is_wide ? 1420 : 2200);
        assert_true(is_wide ? pacer.window >= 12 : pacer.window < 3);
    }
}
