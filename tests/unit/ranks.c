/* An arcade's database: names, tables, the inbox, and what earlier versions left. */
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "arcade/db/inbox.h"
#include "arcade/db/ranking.h"
#include "arcade/db/schema.h"
#include "arcade/db/shared_level.h"
#include "base/memory.h"
#include "support/arcade.h"
#include "support/worlds.h"

#define DASH "name: Dash\n\n@     E\n#######\n"

static void close_database(void *database)
{
    database_close(database);
    free(database);
}

static Database *open_database(void)
{
    Message why;
    arcade_require();
    Database *database = at_end(memory_zeroed(1, sizeof *database), close_database);
    require(schema_open(database, "arcade", &why), "%s", why.text);
    database_wait(database, 0);
    return database;
}

static PlayerId enrol(Database *database, const char *name)
{
    Message why;
    Account account = players_with_key(database, text_of("key-%s", name));
    require(players_set_name(database, &account, name, &why), "%s", why.text);
    return account.id;
}

static bool offer(Database *database, Submission submission, const char *replay)
{
    Message why;
    Buffer text = {0};
    buffer_puts(&text, replay);
    database_begin(database);
    const bool counts = scores_offer(database, &submission, &text);
    buffer_free(&text);
    require(database_end(database, &why), "%s", why.text);
    return counts;
}

static const char *dash(int wait_ticks)
{
    return replay_of_dash(level_from(DASH), "dash", wait_ticks);
}

static Ranking dash_table(Database *database, PlayerId asker)
{
    return ranking_of_level(database, level_from(DASH)->revision, asker);
}

TEST(a_nickname_is_plain_and_belongs_to_one_key)
{
    static const char *const bad[] = {
        "", "../up", "a b", "\x1b[2J", "seventeen_letters", "caf\xC3\xA9", "';DROP--"};
    Database *database = open_database();
    Account one = players_with_key(database, "one");
    Account two = players_with_key(database, "two");
    Message why;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(players_set_name(database, &one, bad[i], &why));
    assert_true(players_set_name(database, &one, "Swing", &why) &&
                players_set_name(database, &one, "swing", &why));
    assert_false(players_set_name(database, &two, "SWING", &why));
    assert_has(why.text, "taken");
    assert_int_equal(players_count(database), 1);
}

TEST(a_ban_follows_a_rename_and_is_lifted_for_one_key_at_a_time)
{
    Database *database = open_database();
    Account first = players_with_key(database, "first");
    Account second = players_with_key(database, "second");
    Message why;
    assert_true(players_set_name(database, &first, "rude", &why));
    players_ban(database, &first);
    assert_true(players_set_name(database, &first, "carol", &why));
    players_remove(database, first.id);
    assert_true(players_set_name(database, &second, "carol", &why));
    players_ban(database, &second);
    assert_true(!players_unban(database, "rude") && players_unban(database, "Carol"));
    assert_true(players_is_banned(database, "first") && !players_is_banned(database, "second"));
    assert_true(players_unban(database, "carol") && !players_is_banned(database, "first"));
}

TEST(a_table_keeps_each_players_best_and_always_has_the_askers_row)
{
    Database *database = open_database();
    PlayerId last = 0;
    for (int i = 1; i <= 13; i++) {
        last = enrol(database, text_of("p%d", i));
        offer(database, (Submission){.player = last, .no_releases = i == 2}, dash(6 * i));
    }
    offer(database, (Submission){.player = last}, dash(200));
    Ranking ranking = dash_table(database, last);
    Rank rows[5];
    assert_string_equal(rank_place_text(&ranking).text, "13th of 13");
    assert_string_equal(rank_gap_text(&ranking).text, "0.10 s behind p12");
    assert_true(ranking_rows(&ranking, 5, rows) == 5 && rows[3].place == 4 && rows[4].place == 13);
    assert_true(strchr(rank_time_text(&rows[1]).text, '*') && !rows[0].no_releases);

    offer(database, (Submission){.player = last}, dash(6));
    ranking = dash_table(database, last);
    assert_string_equal(rank_place_text(&ranking).text, "2nd of 13");
    assert_string_equal(rank_gap_text(&ranking).text, "level with p1");
    Buffer kept = scores_replay_text(database, ranking.own.score);
    assert_string_equal(keep_text(&kept), dash(6));
    assert_int_equal(database_run(database, "SELECT count(*) FROM replays", NULL), 13);
}

TEST(only_a_fair_win_that_verifies_is_ranked)
{
    Database *database = open_database();
    const Submission submission = {.player = enrol(database, "one"), .round = 600, .time = 1};
    const char *won = dash(0);
    const char *claim = strstr(won, "ticks: ");
    assert_false(offer(database, submission,
                       text_of("%.*sticks: 1%s", (int)(claim - won), won, strchr(claim, '\n'))));
    assert_false(offer(database, submission, replay_of_dash(level_from("E @ #\n#####\n"), "x", 0)));
    assert_false(offer(database, submission, "junk"));
    assert_int_equal(dash_table(database, 0).total + ranking_of_round(database, 600, 0).total +
                         ranking_feed(database, FEED_LENGTH).count,
                     0);
    assert_true(offer(database, submission, won));
}

TEST(a_round_has_its_own_table_and_the_feed_has_only_records)
{
    Database *database = open_database();
    const PlayerId one = enrol(database, "one");
    const PlayerId two = enrol(database, "two");
    offer(database, (Submission){.player = one, .time = 100}, dash(10));
    offer(database, (Submission){.player = one, .round = 600, .time = 601}, dash(50));
    offer(database, (Submission){.player = two, .round = 600, .time = 602}, dash(30));
    offer(database, (Submission){.player = two, .round = 600, .time = 603}, dash(60));
    const Ranking round = ranking_of_round(database, 600, one);
    assert_string_equal(rank_gap_text(&round).text, "0.33 s behind two");
    assert_string_equal(dash_table(database, 0).top[0].name, "one");

    offer(database, (Submission){.player = two, .time = 700}, dash(5));
    const Feed feed = ranking_feed(database, FEED_LENGTH);
    assert_true(feed.count == 2 && feed.records[0].rank.player == two &&
                feed.records[1].time == 100);
    assert_string_equal(feed.records[0].title, "Dash");
    offer(database, (Submission){.player = two, .time = 800},
          replay_of_dash(level_from("@E\n##\n"), "pack/untitled", 0));
    assert_string_equal(ranking_feed(database, 1).records[0].title, "untitled");
    assert_string_equal(record_age_text(&feed.records[0], 1000 * 1000).text, "5 min ago");
}

TEST(overall_counts_levels_before_time_and_only_the_packs_own)
{
    const Level *levels[] = {level_from(DASH), level_from("@  E\n####\n"), level_from("@E\n##\n")};
    PackEntry entries[] = {{.chapter = 1, .id.revision = levels[0]->revision},
                           {.chapter = 1, .id.revision = levels[1]->revision}};
    Database *database = open_database();
    const PlayerId quick = enrol(database, "quick");
    const PlayerId thorough = enrol(database, "thorough");
    for (int i = 0; i < COUNT_OF(levels); i++) {
        if (i != 1)
            offer(database, (Submission){.player = quick}, replay_of_dash(levels[i], "x", 0));
        offer(database, (Submission){.player = thorough}, replay_of_dash(levels[i], "x", 99));
    }
    const Ranking all = ranking_overall(database, &(Pack){.entries = entries, .count = 2}, quick);
    assert_true(all.top[0].player == thorough && all.top[0].levels == 2);
    assert_true(all.own.place == 2 && all.own.ticks == dash_table(database, quick).own.ticks);
}

TEST(a_win_waits_in_the_inbox_while_another_writes_and_tables_are_still_read)
{
    Database *database = open_database();
    Database *other = open_database();
    const Submission submission = {enrol(database, "one"), NULL, 600, true, 601};
    const Path path = inbox_path("arcade", &submission, span_of(dash(0)));
    Message why;
    offer(database, submission, dash(30));
    write_file(path.text, dash(0));
    database_begin(other);
    assert_false(inbox_empty(database, "arcade", submission.player, &why));
    assert_true(database->was_busy && file_exists(path.text));
    const int before = dash_table(database, 0).top[0].ticks;
    assert_true(database_end(other, &why) && inbox_empty(database, "arcade", 0, &why));
    const Rank rank = ranking_of_round(database, 600, 0).top[0];
    assert_true(rank.ticks == before - 30 && rank.no_releases && !file_exists(path.text));
}

static void write_version_1(int players, int levels)
{
    for (int level = 0; level < levels; level++) {
        const Level *map = level_from(text_of("@%*sE\n########\n", level + 1, ""));
        for (int i = 0; i < players; i++)
            write_file(text_of("arcade/scores/level%d/key%d.replay", level, i),
                       replay_of_dash(map, "x", i));
    }
    for (int i = 0; i < players; i++)
        write_file(text_of("arcade/players/key%d/player", i),
                   text_of("grapnel player 1\nnickname: p%d\n", i));
}

TEST(a_migration_that_is_killed_again_and_again_ends_whole)
{
    enum { PLAYERS = 12, LEVELS = 5 };
    arcade_require();
    write_version_1(PLAYERS, LEVELS);
    int kills = 0;
    for (int status = 1; status != 0; kills++) {
        const pid_t child = fork();
        if (child == 0)
            _exit(!schema_open(&(Database){0}, "arcade", &(Message){""}));
        nanosleep(&(struct timespec){0, kills * 1500000L}, NULL); /* picks the moment */
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(status == 0 || WIFSIGNALED(status));
    }
    Database *database = open_database();
    assert_true(kills > 1 && !file_exists("arcade/scores"));
    assert_true(file_exists("arcade/scores.version-1-1/level0/key0.replay"));
    assert_int_equal(database_run(database, "SELECT count(name) FROM players", NULL), PLAYERS);
    assert_int_equal(database_run(database, "SELECT count(*) FROM replays", NULL),
                     PLAYERS * LEVELS);
}

TEST(a_name_whose_file_is_damaged_comes_from_its_link_and_a_nameless_time_is_kept)
{
    write_file("arcade/players/a/player", read_file(source_path("tests/data/formats/player-1")));
    write_file("arcade/players/b/player", "junk\n");
    write_file("arcade/names/.keep", "");
    assert_int_equal(symlink("b", "arcade/names/bee"), 0);
    write_file("arcade/scores/dash/c.replay.old-1", dash(0));
    write_file("arcade/scores/dash/a.replay", "junk\n");
    Database *database = open_database();
    assert_string_equal(players_with_key(database, "a").name, "swinger_1");
    assert_string_equal(players_with_key(database, "b").name, "bee");
    const Ranking ranking = dash_table(database, 0);
    assert_true(ranking.total == 1 && strcmp(ranking.top[0].name, "(unnamed)") == 0);
}

TEST(a_sample_database_opens_whole_and_a_newer_one_is_left_alone)
{
    Message why;
    arcade_require();
    write_file("arcade/banner", "");
    Database sample = database_open("arcade/" DATABASE_NAME);
    database_script(&sample, read_file(source_path("tests/data/formats/arcade-2.sql")));
    require(database_check(&sample, &why), "%s", why.text);
    database_close(&sample);

    Database *database = open_database();
    const Feed feed = ranking_feed(database, FEED_LENGTH);
    Replay replay;
    assert_true(feed.count == 1 && feed.records[0].rank.no_releases);
    assert_true(scores_load_replay(database, feed.records[0].rank.score, &replay));
    assert_string_equal(ranking_of_level(database, replay.level.revision, 0).top[0].name,
                        "swinger_1");
    replay_free(&replay);
    assert_int_equal(ranking_of_round(database, 1798761500, 0).top[0].ticks, 26);
    assert_true(players_is_banned(database, "second-key") && file_exists("arcade/arcade.db.old-2"));
    assert_false(database_run(database, "SELECT 1 FROM replays WHERE text LIKE '%|%'", NULL));

    database_script(database, "PRAGMA user_version = 4");
    assert_false(schema_open(&sample, "arcade", &why));
    assert_string_equal(why.text, "arcade/arcade.db: it is from a newer version of grapnel");
    database_close(&sample);
}

TEST(an_overall_tie_goes_to_whoever_set_the_time_first)
{
    Database *database = open_database();
    const PlayerId older = enrol(database, "older");
    const PlayerId sooner = enrol(database, "sooner");
    const Pack pack = {.entries =
                           &(PackEntry){.id.revision = level_from(DASH)->revision, .chapter = 1},
                       .count = 1};
    offer(database, (Submission){.player = sooner}, dash(0));
    offer(database, (Submission){.player = older}, dash(0));
    assert_string_equal(ranking_overall(database, &pack, 0).top[0].name, "sooner");
}

TEST(a_stored_run_leaves_its_map_out_and_comes_back_to_the_byte)
{
    Database *database = open_database();
    const PlayerId player = enrol(database, "one");
    offer(database, (Submission){.player = player}, dash(0));
    assert_false(database_run(database, "SELECT 1 FROM replays WHERE text LIKE '%###%'", NULL));
    Buffer text = scores_replay_text(database, dash_table(database, 0).top[0].score);
    assert_string_equal(keep_text(&text), dash(0));
}

TEST(an_old_race_level_goes_unless_it_holds_a_score)
{
    static const char *const names[] = {"2027-01-01-1", "2027-01-01-2", "2027-01-09-1"};
    Database *database = open_database();
    Day today = 0;
    for (int i = 0; i < COUNT_OF(names); i++)
        write_file(text_of("arcade/race/%s.map", names[i]), DASH);
    write_file("arcade/race/2027-01-01-2.route", "60 right\n");
    offer(database, (Submission){.player = enrol(database, "one"), .level = "race/2027-01-01-1"},
          dash(0));
    day_parse(span_of("2027-01-10"), &today);
    shared_level_expire(&(Catalogue){.folder = {"arcade"}}, database, today);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(file_exists(text_of("arcade/race/%s.map", names[i])), i != 1);
    assert_false(file_exists("arcade/race/2027-01-01-2.route"));
}

TEST(a_sample_of_version_3_finds_its_runs_map_in_the_folder)
{
    arcade_require();
    write_file("arcade/run-maps/7227a0623166d52a",
               read_file(source_path("tests/data/formats/run-map-3")));
    Database sample = database_open("arcade/" DATABASE_NAME);
    database_script(&sample, read_file(source_path("tests/data/formats/arcade-3.sql")));
    database_close(&sample);
    Replay replay;
    assert_true(scores_load_replay(open_database(), 1, &replay));
    replay_free(&replay);
    assert_false(file_exists("arcade/arcade.db.old-2"));
}
