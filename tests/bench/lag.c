/* Through the real sshd and a relay, by a player who has only the screen to go by. */
#include <stdio.h>

#include "bench/measure.h"
#include "bench/racer.h"
#include "support/typist.h"
#include "support/worlds.h"

enum { KEYS = 60, KEY_TICKS = 20, COLS = 400, ROWS = 60 };

/* Fills in by how many ticks each press and release of Down came after the frame that was seen. */
static void land_keys(const Arcade *arcade, LinkShape shape, const char *settings, double *late)
{
    const Remote remote = remote_race(arcade, "one", shape, settings, true);
    Pty *guest = remote.pty;
    pty_expect(guest, RACE_GREETING);
    int seen[KEYS];
    pty_type(guest, "\x1b[1;1:1D");
    for (int i = 0; i < KEYS; i++) {
        while ((seen[i] = tick_on_screen(pty_look(guest))) < 2 * TICKS_PER_SECOND + KEY_TICKS * i)
            pty_pump(guest, 1);
        pty_type(guest, i % 2 ? "\x1b[1;1:3B" : "\x1b[1;1:1B");
    }
    watch_for(guest, 600);
    remote_hang_up(&remote);

    Replay replay = remote_last_run("one");
    int count = 0;
    for (Playback run = playback_start_recorded(&replay.level.map, &replay.script);
         playback_step(&run, &replay.script) && count < KEYS;) {
        if (holds(run.world.hero.last, HOLD_DOWN) == (count % 2 == 0)) {
            late[count] = run.world.tick - 1 - seen[count];
            count++;
        }
    }
    assert_int_equal(count, KEYS);
    replay_free(&replay);
}

TEST(where_a_key_lands)
{
    static const LinkShape links[] = {{WIDE_LINK, 0, 0}, {WIDE_LINK, 80, 30}, {WIDE_LINK, 200, 30}};
    const Arcade arcade = open_track("@      E\n########\n");
    double at_home = 0;
    for (int i = 0; i < 2 * COUNT_OF(links) - 1; i++) {
        const LinkShape shape = links[(i + 1) / 2];
        const bool makes_up = i % 2 || i == 0;
        double late[KEYS];
        int on_time = 0;
        land_keys(&arcade, shape, makes_up ? "" : "lag: off\n", late);
        at_home = i ? at_home : percentile(late, KEYS, 50);
        for (int key = 0; key < KEYS; key++)
            on_time += fabs(late[key] - at_home) <= 1;
        printf("%3d ms, lag %-4s: the median key is %.0f ticks late, and %d of %d are within 1 of "
               "no lag\n",
               shape.round_trip_ms, makes_up ? "auto" : "off", percentile(late, KEYS, 50) - at_home,
               on_time, KEYS);
    }
}

/* A corridor through rock and slick rock, mixed cell by cell. */
static const char *mixed_rock(void)
{
    Dice dice = {27};
    Buffer map = {0};
    for (int cell = 0; cell < COLS * ROWS; cell++) {
        const Spot at = {cell % COLS, cell / COLS};
        const bool is_open = at.row == ROWS / 2 || at.row == ROWS / 2 - 1;
        buffer_puts(&map, at.row == ROWS / 2 && at.col == 1          ? "@"
                          : at.row == ROWS / 2 && at.col == COLS - 1 ? "E"
                          : is_open                                  ? "."
                          : dice_roll(&dice, 2)                      ? "#"
                                                                     : "%");
        buffer_puts(&map, at.col == COLS - 1 ? "\n" : "");
    }
    return keep_text(&map);
}

TEST(the_queue_at_4_kb_a_second_in_mixed_rock)
{
    const Arcade arcade = open_track(mixed_rock());
    const Remote remote =
        remote_race(&arcade, "one", (LinkShape){4000, 100, 0}, "controls: latch\n", false);
    Pty *guest = remote.pty;
    pty_expect(guest, RACE_GREETING);
    watch_for(guest, 3000);
    const double at_start_ms = *remote.link.most_queued_ms;
    *remote.link.most_queued_ms = 0;
    pty_type(guest, RIGHT);
    watch_for(guest, 15000);
    printf("in mixed rock at 4 KB/s, at most %.0f ms are queued at a run; %.0f ms on connecting\n",
           *remote.link.most_queued_ms, at_start_ms);
    remote_hang_up(&remote);
}
