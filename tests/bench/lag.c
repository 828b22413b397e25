/* Through the real sshd and a relay, by a player who has only the screen to go by. */
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "bench/measure.h"
#include "format/replay.h"
#include "store/replay_files.h"
#include "support/arcade.h"
#include "support/link.h"
#include "support/typist.h"
#include "support/worlds.h"

enum { KEYS = 60, KEY_TICKS = 20, WIDE = 100000000, COLS = 400, ROWS = 60 };

static Arcade open_with_map(const char *map)
{
    write_file("track/level.map", map);
    run_command(WORDS("chmod", "-R", "a+rX", "track"), "");
    const Arcade arcade =
        arcade_open(WORDS("--pack", "track", "--race", "packs", "--round", arcade_long_round()));
    Pty *newcomer = arcade_join(&arcade, "one");
    pty_type(newcomer, "q");
    pty_end(newcomer);
    return arcade;
}

static Pty *race_through(Arcade arcade, const Link *link, const char *settings, bool has_releases)
{
    const char *path = text_of("%s/settings", arcade_folder_of("one"));
    write_file(path, text_of("colours: auto\nghost: off\n%s", settings));
    assert_int_equal(chmod(path, 0666), 0); /* the guest may be another account */
    arcade.port = link->port;
    Pty *guest = pty_start(arcade_ssh(&arcade, "one", WORDS("-t", "race")));
    guest->kitty = has_releases;
    pty_expect(guest, "Your best time counts");
    return guest;
}

static void hang_up(Pty *guest, const Link *link)
{
    pty_type(guest, "q");
    pty_end(guest);
    kill(link->pid, SIGKILL);
    waitpid(link->pid, NULL, 0);
}

/* The level's clock, which is the only time on the top line that has hundredths. */
static int tick_on_screen(Pty *guest)
{
    const char *screen = pty_look(guest);
    for (const char *dot = strchr(screen, '.'); dot && dot < screen + 80;
         dot = strchr(dot + 1, '.'))
        if (dot > screen + 3 && dot[-3] == ':')
            return (int)lround(((dot[-4] - '0') * 60 + strtod(dot - 2, NULL)) * TICKS_PER_SECOND);
    return 0;
}

/* Fills in by how many ticks each press and release of Down came after the frame that was seen. */
static void land_keys(const Arcade *arcade, LinkShape shape, const char *settings, double *late)
{
    const Link link = link_start(arcade->port, shape);
    Pty *guest = race_through(*arcade, &link, settings, true);
    int seen[KEYS];
    pty_type(guest, "\x1b[1;1:1D");
    for (int i = 0; i < KEYS; i++) {
        while ((seen[i] = tick_on_screen(guest)) < 2 * TICKS_PER_SECOND + KEY_TICKS * i)
            pty_pump(guest, 1);
        pty_type(guest, i % 2 ? "\x1b[1;1:3B" : "\x1b[1;1:1B");
    }
    watch_for(guest, 600);
    hang_up(guest, &link);

    const char *folder = text_of("%s/replays", arcade_folder_of("one"));
    FileList files = file_list(folder, ".last.replay");
    Replay replay;
    assert_int_equal(
        replay_files_load(&(Home){.run_maps = {"arcade/run-maps"}},
                          (Path[]){path_of("%s/%s.last.replay", folder, files.names[0])}, &replay,
                          &(Message){""}),
        FILE_SOUND);
    int count = 0;
    for (Playback run = playback_start_recorded(&replay.level.map, &replay.script);
         playback_step(&run, &replay.script) && count < KEYS;) {
        if (holds(run.world.last, HOLD_DOWN) == (count % 2 == 0)) {
            late[count] = run.world.tick - 1 - seen[count];
            count++;
        }
    }
    assert_int_equal(count, KEYS);
    replay_free(&replay);
    file_list_free(&files);
}

TEST(where_a_key_lands)
{
    static const LinkShape links[] = {{WIDE, 0, 0}, {WIDE, 80, 30}, {WIDE, 200, 30}};
    const Arcade arcade = open_with_map("@      E\n########\n");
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
    const Arcade arcade = open_with_map(mixed_rock());
    const Link link = link_start(arcade.port, (LinkShape){4000, 100, 0});
    Pty *guest = race_through(arcade, &link, "controls: latch\n", false);
    watch_for(guest, 3000);
    const double at_start_ms = *link.most_queued_ms;
    *link.most_queued_ms = 0;
    pty_type(guest, RIGHT);
    watch_for(guest, 15000);
    printf("in mixed rock at 4 KB/s, at most %.0f ms are queued at a run; %.0f ms on connecting\n",
           *link.most_queued_ms, at_start_ms);
    hang_up(guest, &link);
}
