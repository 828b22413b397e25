/* An arcade's database: tables, the inbox, and what earlier versions left. */
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "arcade/db/inbox.h"
#include "arcade/db/schema.h"
#include "arcade/db/shared_level.h"
#include "support/tables.h"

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
    assert_int_equal(database_run(database, "SELECT count(*) FROM replays", NULL),
                     12 + KEPT_FAIR_RUNS);
}

TEST(only_a_fair_win_that_verifies_is_ranked)
{
    Database *database = open_database();
    const RoundId round_id = dash_round(database);
    const Submission submission = {.player = enrol(database, "one"), .round = round_id, .time = 1};
    const char *won = dash(0);
    const char *claim = strstr(won, "ticks: ");
    assert_false(offer(database, submission,
                       text_of("%.*sticks: 1%s", (int)(claim - won), won, strchr(claim, '\n'))));
    assert_false(offer(database, submission, replay_of_dash(level_from("E @ #\n#####\n"), "x", 0)));
    assert_false(offer(database, submission, "junk"));
    assert_int_equal(dash_table(database, 0).total + ranking_of_round(database, round_id, 0).total +
                         ranking_feed(database, FEED_LENGTH).count,
                     0);
    assert_true(offer(database, submission, won));
}

TEST(a_round_has_its_own_table_and_the_feed_has_only_records)
{
    Database *database = open_database();
    const RoundId round_id = dash_round(database);
    const PlayerId one = enrol(database, "one");
    const PlayerId two = enrol(database, "two");
    offer(database, (Submission){.player = one, .time = 100}, dash(10));
    offer(database, (Submission){.player = one, .round = round_id, .time = 601}, dash(50));
    offer(database, (Submission){.player = two, .round = round_id, .time = 602}, dash(30));
    offer(database, (Submission){.player = two, .round = round_id, .time = 603}, dash(60));
    const Ranking round = ranking_of_round(database, round_id, one);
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
    assert_true(all.top[0].player == thorough && all.top[0].tally == 2);
    assert_true(all.own.place == 2 && all.own.ticks == dash_table(database, quick).own.ticks);
}

TEST(a_win_waits_in_the_inbox_while_another_writes_and_tables_are_still_read)
{
    Database *database = open_database();
    const RoundId round_id = dash_round(database);
    Database *other = open_database();
    const Submission submission = {enrol(database, "one"), 0, NULL, round_id, true, 601};
    const Path path = inbox_path("arcade", &submission, span_of(dash(0)));
    Message why;
    offer(database, submission, dash(30));
    write_file(path.text, dash(0));
    database_begin(other);
    assert_false(inbox_empty(database, arcade_catalogue(), submission.player, &why));
    assert_true(database->was_busy && file_exists(path.text));
    const int before = dash_table(database, 0).top[0].ticks;
    assert_true(database_end(other, &why) && inbox_empty(database, arcade_catalogue(), 0, &why));
    const Rank rank = ranking_of_round(database, round_id, 0).top[0];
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

    database_script(database, "PRAGMA user_version = 5");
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
    assert_true(!file_exists("arcade/arcade.db.old-2") && file_exists("arcade/arcade.db.old-3"));
}

static const char *columns_of(Database *database)
{
    Buffer text = {0};
    Query query =
        database_query(database,
                       "SELECT m.name || '.' || coalesce(c.name, '') FROM sqlite_master AS m "
                       "LEFT JOIN pragma_table_info(m.name) AS c ORDER BY m.name, cid",
                       NULL);
    while (query_next(&query))
        buffer_printf(&text, "%.*s\n", (int)query_text(&query, 0).length, query_text(&query, 0).at);
    query_end(&query);
    return keep_text(&text);
}

TEST(an_upgraded_database_has_the_tables_of_a_new_one_and_its_players_keep_their_keys)
{
    Database fresh;
    Message why;
    arcade_require();
    write_file("arcade/banner", "");
    Database sample = database_open("arcade/" DATABASE_NAME);
    database_script(&sample, read_file(source_path("tests/data/formats/arcade-3.sql")));
    database_script(
        &sample,
        "INSERT INTO players VALUES (2, 'k2', '-h'), (3, 'k3', 'BiIl'), (4, 'k4', 'Bill')");
    database_close(&sample);
    Database *database = open_database();
    assert_true(schema_open(&fresh, "fresh", &why));
    const char *wanted = columns_of(&fresh);
    database_close(&fresh);
    assert_has(wanted, "scores.standing");
    assert_string_equal(columns_of(database), wanted);
    assert_string_equal(players_with_key(database, "k2").name, "-h");
    assert_string_equal(players_with_key(database, "k3").folder, "k3");
    assert_false(players_may_take(database, 0, "Bi1l", &why));
    assert_true(players_is_banned(database, "second-key") && players_unban(database, "swinger_2"));
}

TEST(a_sample_of_version_4_opens_whole)
{
    arcade_require();
    write_file("arcade/banner", "");
    Database sample = database_open("arcade/" DATABASE_NAME);
    database_script(&sample, read_file(source_path("tests/data/formats/arcade-4.sql")));
    database_close(&sample);
    Database *database = open_database();
    const Round round = rounds_find(database, 1);
    assert_string_equal(players_with_key(database, "laptop").name, "swinger_1");
    assert_int_equal(ranking_of_level(database, round.level.revision, 0).top[0].ticks, 30);
    assert_int_equal(ranking_of_marked(database, round.level.revision).top[0].ticks, 26);
    assert_int_equal(ranking_of_match(database, &round.match, 0).top[0].tally, 10);
    assert_true(names_have_blocked_word(database, "a_rude_one"));
}
