/* grapnel in a pty at 80 x 24, beside three other terminal games. */
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "bench/measure.h"
#include "support/typist.h"

enum {
    TICK_MS = 16,
    KEY_PRESSES = 60,
    STARTS = 31,
    COPIES = 21,
    ROUNDS = 7,
    ROUND_MS = 3000,
    RUN_MS = 15000,
    IDLE_MS = 3000
};

typedef struct {
    double cpu_percent, kb_per_second, wakeups;
} Costs;

static const Costs unmeasured = {NAN, NAN, NAN};

static const char *peer(const char *name)
{
    const char *path = text_of("/usr/games/%s", name);
    return file_exists(path) ? path : NULL;
}

static bool has_output(const Player *player, int wait_ms)
{
    return poll(&(struct pollfd){player->child.master, POLLIN, 0}, 1, wait_ms) > 0;
}

static double time_to_answer(Player *player, const char *key)
{
    const double start_ms = now_ms();
    player_type(player, key);
    has_output(player, 1000);
    return now_ms() - start_ms;
}

TEST(from_a_key_to_the_screen)
{
    double ours[KEY_PRESSES];
    double theirs[KEY_PRESSES];
    Player *game = player_start(GRAPNEL(write_runway(), "--physics", "classic"));
    player_expect(game, "Run");
    for (int i = 0; i < KEY_PRESSES; i++) {
        player_type(game, "r"); /* so that the status bar's clock never ticks over */
        watch_for(game, 100 + i % 17);
        const int row = player_find(game, '@').row;
        ours[i] = time_to_answer(game, " ");
        assert_true(player_find(game, '@').row < row);
    }
    child_kill(&game->child);

    Player *tetris = peer("vitetris") ? player_start(WORDS(peer("vitetris"))) : NULL;
    for (int menus = 0; tetris && menus < 5; menus++) {
        watch_for(tetris, 500);
        player_type(tetris, "\r");
    }
    for (int i = 0; i < KEY_PRESSES; i++) {
        if (tetris)
            watch_for(tetris, 200 + i % 17);
        theirs[i] = tetris ? time_to_answer(tetris, i % 2 ? LEFT : RIGHT) : NAN;
    }
    print_ratio("key to screen, 95th percentile", "ms", percentile(ours, KEY_PRESSES, 95),
                "vitetris", percentile(theirs, KEY_PRESSES, 95), 2);
}

/* To the last byte before the output falls quiet. */
static double time_to_start(const char *program)
{
    char bytes[4096];
    const double start_ms = now_ms();
    double last_ms = start_ms;
    Player player = {.child = child_start(WORDS(program), 80, 24)};
    while (has_output(&player, 100) && read(player.child.master, bytes, sizeof bytes) > 0)
        last_ms = now_ms();
    child_kill(&player.child);
    return last_ms - start_ms;
}

TEST(from_exec_to_the_first_screen)
{
    double ours[STARTS];
    double theirs[STARTS];
    for (int i = 0; i < STARTS; i++) {
        ours[i] = time_to_start(GRAPNEL_PROGRAM);
        theirs[i] = peer("moon-buggy") ? time_to_start(peer("moon-buggy")) : NAN;
    }
    print_ratio("exec to first screen, median", "ms", percentile(ours, STARTS, 50), "moon-buggy",
                percentile(theirs, STARTS, 50), 1.25);
}

/* The totals so far. */
static Costs spent_by(const Player *player)
{
    const pid_t pid = player->child.pid;
    return (Costs){proc_number(pid, "schedstat", "") / 1e4, (double)player->received.length,
                   proc_number(pid, "status", "\nvoluntary_ctxt_switches:")};
}

/* Ends the program. */
static Costs costs_since(Player *player, Costs before, double start_ms)
{
    const Costs after = spent_by(player);
    const double ms = now_ms() - start_ms;
    child_kill(&player->child);
    return (Costs){(after.cpu_percent - before.cpu_percent) / ms,
                   (after.kb_per_second - before.kb_per_second) / ms,
                   after.wakeups - before.wakeups};
}

/* Sends `first` to get it going, and `held` 30 times a second, as a repeating key would. */
static Costs costs_of(const char *const *words, const char *first, const char *held, int ms)
{
    if (!words[0])
        return unmeasured;
    Player *player = player_start(words);
    watch_for(player, 500);
    player_type(player, first);
    watch_for(player, 1000);

    const Costs before = spent_by(player);
    const double start_ms = now_ms();
    for (int key = 1; now_ms() - start_ms < ms; key++) {
        player_type(player, held);
        watch_for(player, start_ms + key * 1000.0 / 30 - now_ms());
    }
    return costs_since(player, before, start_ms);
}

/* With the keys that the tests win it by, which need not win it here. */
static Costs costs_of_playing(const char *level_id)
{
    const char *trace = read_file(source_path(text_of("tests/routes/%s.keys", level_id)));
    write_file(".local/share/grapnel/keyboard", "grapnel keyboard 1\nrepeat_delay: 500\n");
    Player *player = player_start(GRAPNEL(level_id));
    watch_for(player, 500);
    player_type(player, "r");

    const Costs before = spent_by(player);
    const double start_ms = now_ms();
    char bytes[32];
    for (int at_ms = 0; trace_next(&trace, &at_ms, bytes);) {
        watch_for(player, start_ms + at_ms - TICK_MS - now_ms());
        player_type(player, bytes);
    }
    return costs_since(player, before, start_ms);
}

/* In short turns about, since the machine's own speed drifts by more than the margin. */
static void compare_cpu(const char *figure, const char *const *words, const char *held)
{
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        ours[i] = costs_of(words, RIGHT, held, ROUND_MS).cpu_percent;
        theirs[i] = costs_of(WORDS(peer("ninvaders")), " ", held, ROUND_MS).cpu_percent;
    }
    print_ratio(figure, "%", percentile(ours, ROUNDS, 50), "ninvaders",
                percentile(theirs, ROUNDS, 50), 0.3);
}

TEST(cpu_running_through_a_rolling_level)
{
    compare_cpu("CPU", GRAPNEL(write_runway(), "--controls", "latch"), "");
    compare_cpu("CPU, with the key repeating", GRAPNEL(write_runway()), RIGHT);
}

TEST(output_in_that_run_and_the_costs_of_a_busy_level)
{
    const char *map = write_runway();
    const Costs rich = costs_of(GRAPNEL(map, "--controls", "latch"), RIGHT, "", RUN_MS);
    const Costs plain =
        costs_of(GRAPNEL(map, "--controls", "latch", "--effects", "off"), RIGHT, "", RUN_MS);
    const Costs scroller = costs_of(WORDS(SCROLLER_PROGRAM, map), "", "", RUN_MS);
    const Costs invaders = costs_of(WORDS(peer("ninvaders")), " ", "", RUN_MS);
    const Costs roost = costs_of_playing("the-roost");
    print_ratio("output", "KB/s", rich.kb_per_second, "ninvaders", invaders.kb_per_second, 0.3);
    print_ratio("output with effects off", "KB/s", plain.kb_per_second, "a plain scroller",
                scroller.kb_per_second, 0.7);
    printf("swinging among bats in The Roost: CPU %.3f%%, %.2f x ninvaders; output %.3f KB/s\n",
           roost.cpu_percent, roost.cpu_percent / invaders.cpu_percent, roost.kb_per_second);
}

/* Where the libraries land changes how many of their pages are mapped, so it takes a median. */
static double resident_mb(const char *const *words, const char *first)
{
    Player *players[COPIES];
    double sizes[COPIES];
    if (!words[0])
        return NAN;
    for (int i = 0; i < COPIES; i++)
        players[i] = player_start(words);
    for (int turn = 0; turn < 5000; turn++) {
        watch_for(players[turn % COPIES], 1);
        if (turn / COPIES == 20)
            player_type(players[turn % COPIES], first);
    }
    for (int i = 0; i < COPIES; i++) {
        sizes[i] = proc_number(players[i]->child.pid, "status", "VmRSS:") / 1024;
        child_kill(&players[i]->child);
    }
    return percentile(sizes, COPIES, 50);
}

TEST(resident_memory)
{
    /* Installed, as the peers are. */
    assert_int_equal(run_command(WORDS("install", "-s", GRAPNEL_PROGRAM, "grapnel"), "").status, 0);
    for (int utf8 = 1; utf8 >= 0; utf8--) {
        setenv("LC_ALL", utf8 ? "C.UTF-8" : "C", 1);
        print_ratio(utf8 ? "resident memory" : "the same in the C locale", "MB",
                    resident_mb(WORDS("./grapnel", write_runway(), "--controls", "latch"), RIGHT),
                    "moon-buggy", resident_mb(WORDS(peer("moon-buggy")), "y"), 1);
    }
    unsetenv("LC_ALL");
}

TEST(left_alone)
{
    const Costs menu = costs_of(WORDS(GRAPNEL_PROGRAM), "", "", IDLE_MS);
    const Costs standing = costs_of(GRAPNEL(write_runway()), "", "", IDLE_MS);
    const Costs paused = costs_of(GRAPNEL(write_runway()), "p", "", IDLE_MS);
    printf("left alone for %d s: the menu %.0f wake-ups and %.3f KB/s; paused %.0f and %.3f\n",
           IDLE_MS / 1000, menu.wakeups, menu.kb_per_second, paused.wakeups, paused.kb_per_second);
    printf("standing still for as long: %.0f wake-ups, and CPU %.3f%%\n", standing.wakeups,
           standing.cpu_percent);
}

TEST(ticks_in_a_minute_on_a_busy_machine)
{
    for (long core = 0; core < 2 * sysconf(_SC_NPROCESSORS_ONLN); core++)
        player_start(WORDS("sh", "-c", "while :; do :; done"));
    Player *game = player_start(GRAPNEL(write_runway(), "--record", "run"));
    player_expect(game, "Run");
    player_type(game, "r");
    for (const double end_ms = now_ms() + 60000; now_ms() < end_ms;) {
        player_type(game, "a"); /* each press pulls a tick forward */
        watch_for(game, fmin(70, end_ms - now_ms()));
    }
    player_type(game, "q");
    player_end(game);
    printf("ticks in a minute, with two spinners a core: %ld\n",
           strtol(strstr(read_file("run"), "ticks: ") + 7, NULL, 10));
}
