/* A full arcade over the real sshd. The clients run on the same cores as the guests. */
#include <inttypes.h>
#include <stdio.h>

#include "support/arcade.h"

#include "arcade/live/presence_table.h"
#include "arcade/racing.h"
#include "arcade/workshop_limits.h"
#include "base/day.h"
#include "bench/measure.h"
#include "bench/racer.h"
#include "core/step.h"
#include "game/solver_job.h"
#include "store/lock.h"
#include "support/game.h"
#include "support/typist.h"
#include "support/worlds.h"

enum { MOST_RACERS = 100, RACE_MS = 20000, KEY_MS = 500, SAMPLES = 40, TABLE_SAMPLES = 9 };

typedef struct {
    double slowest_rate, most_mib, cpu_share, kb_a_second;
} Load;

static Pty *join_race(const Arcade *arcade, const char *key, const char *room, const char *settings,
                      int lag_ms)
{
    racer_prepare(arcade, key, text_of("colours: 24bit\ncontrols: latch\n%s", settings));
    Pty *guest = pty_start(arcade_ssh(arcade, key, WORDS("-t", "race", room)));
    guest->reply_delay_ms = lag_ms;
    guest->reply_jitter_ms = lag_ms ? 30 : 0;
    if (room[0])
        WAIT_UNTIL(guest, pty_sees(guest, "Begin the race") || pty_sees(guest, " left "));
    if (pty_sees(guest, "Begin the race"))
        pty_type(guest, "\r");
    pty_expect(guest, room[0] ? " left " : RACE_GREETING);
    pty_pump(arcade->host, 0);
    return guest;
}

static double game_number(int seat, const char *file, const char *label)
{
    return proc_number(lock_holder(text_of("arcade/seats/%d", seat)), file, label);
}

static void read_ticks(const PresenceTable *presences, int count, int *ticks)
{
    for (int seat = 0; seat < count; seat++) {
        Presence presence;
        Broadcast broadcast;
        while (!presence_table_read(presences, seat, wall_clock_ms(), &presence, &broadcast))
            continue;
        ticks[seat] = broadcast.world.tick;
    }
}

/* Each runs right, and jumps and throws twice a second, a little after the one before. */
static void keep_racing(Pty **guests, int count, double ms)
{
    const double start_ms = now_ms();
    for (int turn = 0; now_ms() - start_ms < ms; watch_all_for(guests, count, 1))
        for (; turn < (now_ms() - start_ms) * count / (double)KEY_MS; turn++)
            pty_type(guests[turn % count], RIGHT " x");
}

static Load race(const Arcade *arcade, int count, int rooms, const char *settings, int lag_ms)
{
    Pty *guests[MOST_RACERS];
    int ticks[2][MOST_RACERS];
    PresenceTable presences;
    Message why;
    Load load = {.slowest_rate = INFINITY};
    for (int i = 0; i < count; i++) {
        guests[i] = join_race(arcade, text_of("key%d", i),
                              rooms ? text_of("room%d", i % rooms) : "", settings, lag_ms);
        watch_all_for(guests, i + 1, 1);
    }
    require(presence_table_open(&presences, "arcade", NO_SEAT, &why), "%s", why.text);
    keep_racing(guests, count, 2000 + COUNTDOWN_MS);
    for (int i = 0; i < count; i++) {
        load.cpu_share -= game_number(i, "schedstat", "");
        load.kb_a_second -= (double)guests[i]->received.length;
    }
    const double start_ms = now_ms();
    read_ticks(&presences, count, ticks[0]);
    keep_racing(guests, count, RACE_MS);
    read_ticks(&presences, count, ticks[1]);
    const double ms = now_ms() - start_ms;
    for (int i = 0; i < count; i++) {
        load.cpu_share += game_number(i, "schedstat", "");
        load.kb_a_second += (double)guests[i]->received.length;
    }
    for (int i = 0; i < count; i++) {
        load.slowest_rate = fmin(load.slowest_rate, (ticks[1][i] - ticks[0][i]) * 1000 / ms);
        load.most_mib = fmax(load.most_mib, (game_number(i, "smaps_rollup", "Private_Dirty:") +
                                             game_number(i, "smaps_rollup", "Private_Clean:")) /
                                                1024);
    }
    for (int i = 0; i < count; i++)
        pty_type(guests[i], "q");
    for (int i = 0; i < count; i++)
        pty_end(guests[i]);
    presence_table_close(&presences);
    load.cpu_share /= ms * 1e4 * count;
    load.kb_a_second /= ms * count;
    return load;
}

static void compare_with_racing_alone(int count, const char *settings)
{
    const char *baseline = "with others hidden";
    const Arcade arcade = open_track(shipped_text(shipped_index("daisy-chain")));
    const Load alone = race(&arcade, count, 0, text_of("%sothers: off\n", settings), 0);
    const Load together = race(&arcade, count, 0, settings, 0);
    print_ratio("the slowest guest", "ticks/s", together.slowest_rate, baseline,
                alone.slowest_rate);
    print_ratio("the most private memory", "MiB", together.most_mib, baseline, alone.most_mib);
    print_ratio("a game's CPU", "% of a core", together.cpu_share, baseline, alone.cpu_share);
    print_ratio("a game's output", "KB/s", together.kb_a_second, baseline, alone.kb_a_second);
}

TEST(fifty_race_in_the_full_look)
{
    compare_with_racing_alone(50, "");
}

TEST(fifty_race_at_200_ms)
{
    const Arcade arcade = open_track(shipped_text(shipped_index("daisy-chain")));
    const Load near = race(&arcade, 50, 0, "", 0);
    const Load far = race(&arcade, 50, 0, "", 200);
    print_ratio("the slowest guest", "ticks/s", far.slowest_rate, "with no lag", near.slowest_rate);
    print_ratio("a game's CPU", "% of a core", far.cpu_share, "with no lag", near.cpu_share);
    print_ratio("a game's output", "KB/s", far.kb_a_second, "with no lag", near.kb_a_second);
}

TEST(fifty_race_in_twenty_rooms)
{
    const char *baseline = "in the public race";
    const Arcade arcade = open_track(shipped_text(shipped_index("daisy-chain")));
    const Load together = race(&arcade, 50, 0, "", 0);
    const Load apart = race(&arcade, 50, 20, "", 0);
    print_ratio("the slowest guest", "ticks/s", apart.slowest_rate, baseline,
                together.slowest_rate);
    print_ratio("the most private memory", "MiB", apart.most_mib, baseline, together.most_mib);
    print_ratio("a game's CPU", "% of a core", apart.cpu_share, baseline, together.cpu_share);
    print_ratio("a game's output", "KB/s", apart.kb_a_second, baseline, together.kb_a_second);
}

/* More ratings are asked for than can be done in the time, so one is always under way. */
TEST(fifty_race_while_guests_rate_levels)
{
    const Arcade arcade = open_track(shipped_text(shipped_index("daisy-chain")));
    const Level *level = level_from(shipped_text(shipped_index("thick-of-the-thorns")));
    const Tuning tuning = level_own_tuning(level);
    const World start = world_start(&level->map, &tuning);
    const Load quiet = race(&arcade, 50, 0, "", 0);
    SolverJob *jobs[40];
    int unfinished = 0;
    for (int i = 0; i < COUNT_OF(jobs); i++)
        jobs[i] = solver_job_start(TASK_RATE, &start, "arcade");
    const Load busy = race(&arcade, 50, 0, "", 0);
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        unfinished += !solver_job_progress(jobs[i]).is_done;
        solver_job_free(jobs[i]);
    }
    assert_true(unfinished > 0);
    print_ratio("the slowest guest", "ticks/s", busy.slowest_rate, "with no solver",
                quiet.slowest_rate);
}

TEST(a_hundred_race_with_effects_off)
{
    compare_with_racing_alone(MOST_RACERS, "effects: off\n");
}

/* The other stands at the start, where it looks least often. */
TEST(a_move_shows_to_a_rival)
{
    const Arcade arcade = open_track(".\n.\n@                    #E\n#######################\n");
    Pty *guests[] = {join_race(&arcade, "one", "", "effects: off\n", 0),
                     join_race(&arcade, "two", "", "effects: off\n", 0)};
    double lags[2][SAMPLES];
    pty_type(guests[0], RIGHT);
    watch_all_for(guests, 2, 500);
    for (int i = 0; i < SAMPLES; i++) {
        pty_type(guests[0], DOWN);
        watch_all_for(guests, 2, 1000 + 3 * i);
        const int rows[] = {pty_find(guests[0], '@').row, pty_find(guests[1], '&').row};
        const double start_ms = now_ms();
        pty_type(guests[0], " ");
        lags[0][i] = lags[1][i] = 0;
        while (lags[0][i] == 0 || lags[1][i] == 0)
            for (int who = 0; who < 2; who++) {
                pty_pump(guests[who], 0);
                if (lags[who][i] == 0 && pty_find(guests[who], who ? '&' : '@').row != rows[who])
                    lags[who][i] = now_ms() - start_ms;
            }
    }
    print_ratio("key to a rival's screen, median", "ms", percentile(lags[1], SAMPLES, 50),
                "to one's own", percentile(lags[0], SAMPLES, 50));
    print_ratio("key to a rival's screen, worst", "ms", percentile(lags[1], SAMPLES, 100),
                "to one's own", percentile(lags[0], SAMPLES, 100));
}

/* Everyone has a time on the first level, and nine on others. The times are made up. */
static void fill_tables(void)
{
    const int levels = pack_length(campaign_pack());
    arcade_sql("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 10000) "
               "INSERT INTO players (id, folder, name) SELECT i, 'key' || i, 'player' || i FROM n");
    for (int level = 0; level < levels; level++) {
        const int64_t revision = (int64_t)shipped(level)->id.revision;
        arcade_sql(text_of("INSERT INTO levels VALUES ('%s', %" PRId64 ")", shipped(level)->id.name,
                           revision));
        arcade_sql(text_of(
            "INSERT INTO scores (revision, player, ticks, no_releases) SELECT %" PRId64 ", id, "
            "900 + (id * 7919 + %d) %% 5003, id %% 2 FROM players "
            "WHERE %d = 0 OR (id + %d) %% %d < 9",
            revision, level, level, level, levels - 1));
    }
    assert_int_equal(arcade_sql("SELECT count(*) FROM scores"), 100000);
}

static double time_command(const Arcade *arcade, const char *command)
{
    double times[TABLE_SAMPLES];
    for (int i = 0; i < TABLE_SAMPLES; i++) {
        const double start_ms = now_ms();
        assert_int_equal(
            run_command(arcade_ssh(arcade, "one", WORDS("-S", "master", command)), "").status, 0);
        times[i] = now_ms() - start_ms;
    }
    return percentile(times, TABLE_SAMPLES, 50);
}

static double time_screen(Pty *guest, const char *keys, const char *sign, const char *back)
{
    double times[TABLE_SAMPLES];
    for (int i = 0; i < TABLE_SAMPLES; i++) {
        const double start_ms = now_ms();
        pty_ask(guest, keys, sign);
        times[i] = now_ms() - start_ms;
        pty_type(guest, back);
        WAIT_UNTIL(guest, !pty_sees(guest, sign));
        watch_for(guest, 200);
    }
    return percentile(times, TABLE_SAMPLES, 50);
}

static void time_tables(const Arcade *arcade, Pty *guest, double *times)
{
    static const char *const commands[] = {"scores", "scores first-steps", "scores overall"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        times[i] = time_command(arcade, commands[i]);
    times[3] = time_screen(guest, "\r", "[Levels]", "p");
    pty_ask(guest, "\r", "[Levels]");
    times[4] = time_screen(guest, "\r", " First Steps -", "p");
    pty_ask(guest, RIGHT, "[Days]");
    times[5] = time_screen(guest, RIGHT, "[Overall]", LEFT);
    pty_ask(guest, "p", "Settings and more");
}

TEST(tables_of_ten_thousand_players)
{
    static const char *const names[] = {"ssh scores",         "ssh scores LEVEL",
                                        "ssh scores overall", "the Scores screen",
                                        "a level's table",    "the overall table"};
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = pty_start(arcade_ssh(&arcade, "one", WORDS("-t", "-M", "-S", "master")));
    double times[2][COUNT_OF(names)];
    pty_expect(guest, "Choose a nickname");
    pty_ask(guest, "one\r" DOWN DOWN, "> Scores");
    time_tables(&arcade, guest, times[0]);
    fill_tables();
    Pty *owners[20];
    for (int i = 0; i < COUNT_OF(owners); i++) {
        const char *key = text_of("key%d", i);
        racer_prepare(&arcade, key, "");
        owners[i] = pty_start(arcade_ssh(&arcade, key, WORDS("-t", "race", text_of("room%d", i))));
        pty_expect(owners[i], "Begin the race");
    }
    time_tables(&arcade, guest, times[1]);
    for (int i = 0; i < COUNT_OF(names); i++)
        print_ratio(names[i], "ms", times[1][i], "with no scores", times[0][i]);
}

/* The largest map that a workshop takes: full of rings, movers and zones, at the highest speeds. */
static const char *heaviest_map(void)
{
    Buffer map = {0};
    buffer_puts(&map, "name: Heavy\nphysics: acrobat\nrope_reach: 288\nrun_speed: 5\n1: platform "
                      "to 2 in 1s\n3: wind up 1 to 4\n\n");
    for (int row = 0; row < WORKSHOP_ROWS - 1; row++) {
        for (int col = 0; col < WORKSHOP_COLS; col++) {
            const bool is_first = row == WORKSHOP_ROWS - 2 && col < 2;
            const bool has_mover = row == WORKSHOP_ROWS - 6 && col < 2 * MAX_MOVERS;
            const bool has_zone =
                (row == 1 || row == WORKSHOP_ROWS - 4) && col < 2 * MAX_ZONES && col % 2;
            buffer_printf(&map, "%c",
                          is_first    ? "E@"[col]
                          : has_mover ? "12"[col % 2]
                          : has_zone  ? "34"[row > 1]
                                      : 'o');
        }
        buffer_puts(&map, "\n");
    }
    memset(buffer_extend(&map, WORKSHOP_COLS), '#', WORKSHOP_COLS);
    return keep_text(&map);
}

/* The figures are made up. All have the map of the campaign's second level. */
static void fill_workshop(int first, int last)
{
    Guest guest;
    Message why;
    require(guest_open(&guest, "arcade", NULL, "", &why), "%s", why.text);
    database_run(&guest.database,
                 "WITH RECURSIVE n(i) AS (SELECT ?1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2) "
                 "INSERT INTO works (code, author, draft_title, draft_bytes, title, ticks, "
                 "published, listed, plays, wins, likes) "
                 "SELECT replace(replace(printf('%06d', i), '0', 'A'), '1', 'B'), 1, '', 0, 'Level "
                 "' || i, 600, i, i, 10 + i * 7919 % 500, i % 9, i % 10 FROM n",
                 SQL_VALUES(sql_int(first), sql_int(last)));
    database_run(&guest.database, "INSERT OR IGNORE INTO work_maps SELECT code, ? FROM works",
                 SQL_VALUES(sql_text(shipped_text(1))));
    require(database_check(&guest.database, &why), "%s", why.text);
    guest_close(&guest);
}

TEST(lists_of_ten_thousand_levels)
{
    static const char *const names[] = {"ssh levels", "ssh levels hard", "the new levels",
                                        "the liked",  "the hard",        "those not yet won"};
    static const char *const tabs[] = {"[New]", "[Liked]", "[Hard]", "[Not yet won]"};
    const Arcade arcade = arcade_open(WORDS("--workshop", "open"));
    Pty *guest =
        pty_start(arcade_ssh(&arcade, "one", WORDS("-t", "-M", "-S", "master", "workshop")));
    double times[2][COUNT_OF(names)];
    pty_expect(guest, "Choose a nickname");
    pty_ask(guest, "one\r", "The workshop");
    pty_ask(guest, DOWN, "> Browse");
    for (int full = 0; full < 2; full++) {
        fill_workshop(full ? 51 : 1, full ? 10000 : 50);
        times[full][0] = time_command(&arcade, "levels");
        times[full][1] = time_command(&arcade, "levels hard");
        times[full][2] = time_screen(guest, "\r", tabs[0], "p");
        pty_ask(guest, "\r", tabs[0]);
        for (int tab = 1; tab < COUNT_OF(tabs); tab++) {
            times[full][2 + tab] = time_screen(guest, RIGHT, tabs[tab], LEFT);
            pty_ask(guest, RIGHT, tabs[tab]);
        }
        pty_ask(guest, "p", "> Browse");
    }
    for (int i = 0; i < COUNT_OF(names); i++)
        print_ratio(names[i], "ms", times[1][i], "with 50 levels", times[0][i]);
}

/* The longest that a tick and its picture take, among keys that are pressed at random. */
static double slowest_frame_ms(const char *map)
{
    Game *game = game_in_scratch_home();
    PackLevel level;
    Faults faults = {0};
    Dice dice = {32};
    double slowest = 0;
    require(pack_load_text(span_of(map), &(LevelId){0}, &level, &faults) &&
                workshop_limits_check(&level.level, &faults),
            "%s", faults.list[0].message.text);
    game_play(game, &level);
    for (int tick = 0; tick < 1200; tick++) {
        if (tick % 10 == 0)
            game_type(game, (char[]){"ddd wee"[dice_roll(&dice, 7)], '\0'});
        const double start_ms = now_ms();
        game_run(game, 1);
        game_screen(game);
        slowest = fmax(slowest, now_ms() - start_ms);
    }
    level_free(&level.level);
    return slowest;
}

TEST(the_heaviest_level_that_a_workshop_takes)
{
    print_ratio("the slowest frame", "ms", slowest_frame_ms(heaviest_map()), "on a shipped level",
                slowest_frame_ms(shipped_text(1)));
}
