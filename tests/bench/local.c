/* grapnel in a pty at 80 x 24, played in shipped levels along their own routes. */
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "bench/costs.h"
#include "bench/measure.h"
#include "support/typist.h"
#include "support/worlds.h"

enum { KEY_PRESSES = 60, IDLE_MS = 3000 };

/* From a key until the program has sent that text. */
static double time_to_answer(Pty *player, const char *key, const char *text)
{
    Buffer answer = {0};
    const double start_ms = now_ms();
    pty_type(player, key);
    do {
        char bytes[1 << 14];
        assert_int_equal(poll(&(struct pollfd){player->child.master, POLLIN, 0}, 1, 5000), 1);
        buffer_add(&answer, bytes,
                   (size_t)max_int(0, (int)read(player->child.master, bytes, sizeof bytes)));
    } while (!strstr(buffer_text(&answer), text));
    buffer_free(&answer);
    return now_ms() - start_ms;
}

/* The game is left running at that tick of the route, and then the pause key is timed. */
static double time_to_pause(const PackEntry *level, int tick)
{
    run_command(
        GRAPNEL("sim", level->id.name, "--input=-", text_of("--ticks=%d", tick), "--record=run"),
        level->route);
    write_file(DATA "resume.replay", read_file("run"));
    Pty *game = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_ask(game, "\r", "Paused");
    pty_type(game, "\r" RIGHT);
    watch_for(game, 100 + tick % 17);
    const double ms = time_to_answer(game, "p", "Leave");
    child_kill(&game->child);
    return ms;
}

TEST(from_a_key_to_the_screen)
{
    double times[KEY_PRESSES];
    const PackEntry *level = shipped(shipped_index("daisy-chain"));
    for (int i = 0; i < KEY_PRESSES; i++) /* no run wins before the record */
        times[i] = time_to_pause(level, 1 + level->record_ticks * i / KEY_PRESSES);
    printf("key to screen: %.2f ms (median), %.2f ms (95th percentile)\n",
           percentile(times, KEY_PRESSES, 50), percentile(times, KEY_PRESSES, 95));
}

TEST(left_alone)
{
    const Costs menu = costs_of_waiting(WORDS(GRAPNEL_PROGRAM), "", IDLE_MS);
    const Costs paused = costs_of_waiting(GRAPNEL("daisy-chain"), RIGHT "p", IDLE_MS);
    printf("left alone for %d s: the menu %.0f wake-ups and %.0f bytes; paused %.0f and %.0f\n",
           IDLE_MS / 1000, menu.wakeups, menu.bytes, paused.wakeups, paused.bytes);
}

TEST(ticks_in_a_minute_on_a_busy_machine)
{
    for (long core = 0; core < 2 * sysconf(_SC_NPROCESSORS_ONLN); core++)
        pty_start(WORDS("sh", "-c", "while :; do :; done"));
    Pty *game = pty_start(GRAPNEL("first-steps", "--record", "run"));
    pty_expect(game, "First Steps");
    pty_type(game, "r");
    for (const double end_ms = now_ms() + 60000; now_ms() < end_ms;) {
        pty_type(game, "a"); /* each press pulls a tick forward */
        watch_for(game, fmin(70, end_ms - now_ms()));
    }
    pty_type(game, "q");
    pty_end(game);
    printf("ticks in a minute, with two spinners a core: %ld\n",
           strtol(strstr(read_file("run"), "ticks: ") + 7, NULL, 10));
}
