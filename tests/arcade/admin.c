/* What a host does to a running arcade. */
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/arcade.h"
#include "support/typist.h"

static Pty *come_back(const Arcade *arcade, const char *key, const char *sign)
{
    Pty *guest = pty_start(arcade_ssh(arcade, key, NO_OPTIONS));
    pty_expect(guest, sign);
    return guest;
}

TEST(a_host_lists_renames_kicks_bans_and_removes_and_the_log_has_it_all)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = arcade_join(&arcade, "one");
    Pty *other = arcade_join(&arcade, "two");
    pty_ask(guest, "\r" RIGHT, "First Steps");
    WAIT_UNTIL(guest, strstr(ADMIN("who").out, "0 min  playing First Steps"));
    assert_has(ADMIN("rename", "one", "TWO").err, "taken");
    assert_string_equal(ADMIN("rename", "ONE", "uno").out, "one is now uno.\n");
    pty_expect(other, "uno");

    assert_int_equal(ADMIN("kick", "uno").status, 0);
    pty_expect(guest, "The host has ended your visit. Your game is saved");
    assert_has(ADMIN("kick", "uno").err, "not here");
    guest = come_back(&arcade, "one", "Paused");
    assert_int_equal(ADMIN("ban", "uno").status, 0);
    pty_expect(guest, "and banned this key");
    assert_has(ADMIN("bans").out, "uno ");
    assert_int_equal(ADMIN("remove", "uno").status, 0);
    assert_false(file_exists(arcade_folder_of("one")));
    come_back(&arcade, "one", "banned this key");
    assert_int_equal(ADMIN("unban", "uno").status, 0);
    come_back(&arcade, "one", "Choose a nickname");

    assert_true(ADMIN("unban", "uno").status == 1 && ADMIN("ban", "nobody").status == 1);
    assert_true(ADMIN("bann", "two").status == 2 && ADMIN("ban").status == 2);
    assert_has(run_command(GRAPNEL("admin", "--dir", ".", "who"), "").err, "not an arcade");
    const char *log = read_file("arcade/log");
    assert_has(log, "Z joined uno (");
    assert_has(log, "): sent away by the host, after ");
    assert_has(log, "): Sorry, the host has banned this key.\n");
    assert_has(log, "Z admin: uno may come back.\n");
    assert_lacks(log, "127.0.0.1");
}

TEST(a_backup_made_during_play_becomes_a_whole_arcade)
{
    struct stat status;
    write_file("track/lane.map", "name: Lane\n\n@ E\n###\n");
    assert_int_equal(run_command(WORDS("chmod", "-R", "a+rX", "track"), "").status, 0);
    Arcade arcade = arcade_open(WORDS("--pack", "track", "--race", "packs", "--players", "7"));
    Pty *guest = arcade_join(&arcade, "one");
    write_file("arcade/arcade.conf", "name: The Club\nplayers: 3\n");
    pty_ask(guest, "\r" RIGHT, "First Steps");
    guest = come_back(&arcade, "one", "Paused");
    assert_has(ADMIN("backup", "arcade/arcade.db").err, "own database");
    write_file("saved", "");
    write_file("arcade/.backup-draft", "as a backup that was killed leaves it");
    assert_int_equal(chmod("saved", 0644), 0);
    assert_int_equal(chmod("track", 0), 0);
    assert_has(ADMIN("backup", "saved").err, "track: Permission denied");
    assert_int_equal(chmod("track", 0755), 0);
    assert_true(stat("arcade/arcade.db-wal", &status) == 0 && (status.st_mode & 077) == 0);
    assert_int_equal(ADMIN("backup", "saved").status, 0);
    assert_false(file_exists("arcade/.backup-draft"));
    assert_true(stat("saved", &status) == 0 && (status.st_mode & 077) == 0);
    pty_ask(guest, "?", "throw the rope");
    const char *host_key = read_file("arcade/host_key");
    kill(arcade.host->child.pid, SIGTERM);
    pty_expect(guest, "The arcade closes in 5 seconds");
    kill(arcade.host->child.pid, SIGTERM);
    pty_end(arcade.host);
    pty_end(guest);

    assert_true(rename("arcade", "lost") == 0 && rename("track", "gone") == 0 &&
                mkdir("arcade", 0700) == 0 && rename("saved", "arcade/arcade.db") == 0);
    assert_int_equal(run_command(WORDS("chown", "-R", arcade.user, "arcade"), "").status, 0);
    arcade = arcade_open(NO_OPTIONS);
    assert_string_equal(read_file("arcade/host_key"), host_key);
    assert_has(read_file("arcade/arcade.conf"),
               "name: The Club\n#players: 3\nplayers: 7\nrace: packs\n");
    assert_has(run_command(arcade_ssh(&arcade, "new", WORDS("who")), "").out, "race is on Lane");
    pty_expect(come_back(&arcade, "one", "Welcome back, one"), "Paused");
}

TEST(a_removal_that_the_database_refuses_leaves_the_players_files)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    arcade_join(&arcade, "one");
    const char *kept = text_of("%s/kept", arcade_folder_of("one"));
    write_file(kept, "");
    arcade_sql(
        "CREATE TRIGGER full BEFORE DELETE ON players BEGIN SELECT RAISE(FAIL, 'full'); END");
    assert_int_equal(ADMIN("remove", "one").status, 1);
    assert_true(file_exists(kept));
}

TEST(keys_are_linked_and_merged_and_banned_together_whatever_the_name)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = arcade_join(&arcade, "one");
    const char *code = run_command(arcade_ssh(&arcade, "one", WORDS("link")), "").out;
    assert_int_equal(strlen(code), strlen("AAAA-AAAA-AAAA\n"));
    assert_int_equal(run_command(arcade_ssh(&arcade, "laptop", WORDS("link", code)), "").status, 0);
    Pty *laptop = come_back(&arcade, "laptop", "Welcome back, one");
    pty_expect(guest, "you have connected again");
    assert_int_equal(ADMIN("say", "Back", "in", "-5", "minutes").status, 0);
    pty_expect(laptop, "The host says: Back in -5 minutes");

    arcade_join(&arcade, "two");
    assert_int_equal(ADMIN("merge", "two", "one").status, 0);
    assert_has(ADMIN("players", "N-3").out, "one ");
    assert_has(ADMIN("players").out, "  SHA256:");
    assert_has(ADMIN("players", "two").out, "No player");
    assert_int_equal(ADMIN("ban", "-h").status, 1);
    assert_has(ADMIN("ban", "--help").out, "Actions:");
    arcade_sql("UPDATE players SET name = '-h'");
    assert_string_equal(ADMIN("ban", "-h").out,
                        "-h is banned. Their times stay until you remove them.\n");
    come_back(&arcade, "two", "banned this key");
    come_back(&arcade, "laptop", "banned this key");
}

TEST(a_hang_up_reloads_and_leaves_the_hosts_file_alone)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = arcade_join(&arcade, "one");
    write_file("arcade/arcade.conf", "name: The Club\nrond: 5\n");
    write_file("arcade/packs/Hills/ridge.map", "@ E\n###\n");
    assert_int_equal(run_command(WORDS("chmod", "-R", "a+rX", "arcade/packs"), "").status, 0);
    assert_has(ADMIN("reload").err, "arcade.conf:2:1: unknown key 'rond'");
    write_file("arcade/arcade.conf", "name: The Rope Club\n");
    kill(arcade.host->child.pid, SIGHUP);
    pty_expect(arcade.host, "reloaded");
    pty_expect(guest, "The Rope Club");
    pty_expect(guest, "Hills");
    assert_has(read_file("arcade/banner"), "The Rope Club\n");
    assert_string_equal(read_file("arcade/arcade.conf"), "name: The Rope Club\n");
}

TEST(a_map_is_uploaded_won_approved_played_and_liked_and_is_in_the_backup)
{
    Arcade arcade = arcade_open(WORDS("--workshop", "approved"));
    arcade_join(&arcade, "one");
    arcade_join(&arcade, "two");
    const Result sent = run_command(arcade_ssh(&arcade, "one", WORDS("upload")),
                                    "name: Dash\r\n\r\n@  E\r\n####\r\n");
    assert_int_equal(strlen(sent.out), strlen("ABCDEF\n"));
    const char *code = text_of("%.6s", sent.out);
    Pty *author = pty_start(arcade_ssh(&arcade, "one", WORDS("-t", "play", code)));
    pty_expect(author, "Playing from the start");
    WAIT_UNTIL(author, (pty_type(author, RIGHT), pty_sees(author, "> Publish it")));
    pty_ask(author, "\r", "once the host approves it");
    pty_ask(author, "g", "Proved winnable");

    assert_int_equal(run_command(arcade_ssh(&arcade, "two", WORDS("map", code)), "").status, 1);
    assert_has(ADMIN("levels").out, text_of("%s  waiting    one ", code));
    assert_has(ADMIN("map", code).out, "@  E\n");
    assert_has(ADMIN("approve", code).out, "Dash by one, is approved");
    Pty *player = pty_start(arcade_ssh(&arcade, "two", WORDS("-t", "play", code)));
    pty_expect(player, "by one");
    WAIT_UNTIL(player, (pty_type(player, RIGHT), pty_sees(player, "Like it")));
    pty_ask(player, DOWN "\r", "liked");
    write_file("home.map", run_command(arcade_ssh(&arcade, "two", WORDS("map", code)), "").out);
    assert_int_equal(run_command(GRAPNEL("check", "home.map"), "").status, 0);

    assert_int_equal(ADMIN("backup", "saved").status, 0);
    assert_has(ADMIN("hide", code).out, "is hidden");
    assert_has(run_command(arcade_ssh(&arcade, "two", WORDS("levels")), "").out, "There are none");
    assert_true(rename("arcade", "lost") == 0 && mkdir("arcade", 0700) == 0 &&
                rename("saved", "arcade/arcade.db") == 0);
    assert_int_equal(run_command(WORDS("chown", "-R", arcade.user, "arcade"), "").status, 0);
    arcade = arcade_open(NO_OPTIONS);
    assert_has(run_command(arcade_ssh(&arcade, "two", WORDS("levels", "--json")), "").out,
               "\"plays\": 1, \"wins\": 1, \"likes\": 1}");
    assert_has(read_file(text_of("%s/maps/%s.map", arcade_folder_of("one"), code)), "name: Dash");
}
