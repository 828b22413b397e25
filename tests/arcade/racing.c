/* Guests together, each over the real sshd. */
#include <signal.h>
#include <sys/stat.h>

#include "store/lock.h"
#include "support/arcade.h"
#include "support/typist.h"

static void let_guests_read(const char *folder)
{
    assert_int_equal(run_command(WORDS("chmod", "-R", "a+rX", folder), "").status, 0);
}

static Arcade open_track(const char *map, const char *round_seconds)
{
    write_file("track/pack", "name: Track\n");
    write_file("track/lane.map", text_of("name: Lane\n\n.\n.\n.\n.\n%s", map));
    let_guests_read("track");
    return arcade_open(WORDS("--pack", "track", "--race", "packs", "--round", round_seconds));
}

static Pty *go_to(const Arcade *arcade, const char *key, const char *command, const char *sign)
{
    Pty *guest = pty_start(arcade_ssh(arcade, key, WORDS("-t", command)));
    pty_expect(guest, "Choose a nickname");
    pty_ask(guest, text_of("%s\r", key), sign);
    return guest;
}

/* A game pauses if its terminal goes unread for a second, as it may while another is waited for. */
static void carry_on(Pty *player)
{
    if (pty_sees(player, "Paused"))
        pty_type(player, "\r");
}

/* It steps right until the other sees it that far from the start. */
static void walk_in_sight_of(Pty *walker, Pty *other, char glyph, int col)
{
    pty_begin_wait(other);
    while (pty_find(other, glyph).col < col) {
        carry_on(walker);
        carry_on(other);
        pty_type(walker, RIGHT);
        pty_pump(walker, 20);
        pty_wait_more(other, "the walker to be seen");
    }
}

TEST(racers_see_each_other_move_a_watcher_sees_both_and_a_killed_one_harms_nobody)
{
    const Arcade arcade = open_track("@                                      #E\n"
                                     "#########################################\n",
                                     arcade_long_round());
    Pty *one = go_to(&arcade, "one", "race", "Your best time counts");
    Pty *two = go_to(&arcade, "two", "race", "one");
    const int start = pty_find(two, '@').col;
    walk_in_sight_of(one, two, '&', start + 20);
    walk_in_sight_of(two, one, '&', start + 3);
    pty_type(two, "4");
    pty_expect(one, "two: gg");
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("who")), "").out,
               "one               racing Lane\ntwo               racing Lane\nThe race is on Lane");

    Pty *watcher = go_to(&arcade, "three", "watch TWO", "Watching two");
    pty_resize(watcher, 60, 20);
    WAIT_UNTIL(watcher, pty_find(watcher, '&').col < 60 && pty_find(watcher, '&').col > 0);
    walk_in_sight_of(two, watcher, '@', pty_find(watcher, '@').col + 3);
    pty_ask(watcher, RIGHT, "Watching one");

    kill(lock_holder("arcade/seats/0"), SIGKILL);
    pty_expect(watcher, "one is not here");
    WAIT_UNTIL(two, pty_find(two, '&').col < 0);
    pty_ask(two, "r", "Your best time counts");
    walk_in_sight_of(two, two, '@', start + 2);
}

static bool has_standings_of_both(Pty *one, Pty *two)
{
    pty_type(one, RIGHT);
    pty_type(two, RIGHT);
    pty_pump(two, 20);
    return pty_sees(one, "Standings") && pty_sees(one, "  2  ");
}

TEST(a_round_ends_and_ranks_and_the_next_starts_with_no_key)
{
    const Arcade arcade = open_track("@E\n##\n", "2");
    Pty *one = go_to(&arcade, "one", "race", "Lane");
    Pty *two = go_to(&arcade, "two", "race", "Lane");
    Pty *watcher = go_to(&arcade, "three", "watch one", "Esc leaves");
    WAIT_UNTIL(one, has_standings_of_both(one, two));
    assert_true(pty_sees(one, "  one ") && pty_sees(one, "  two "));
    assert_true(pty_sees(one, "* set without key releases"));
    pty_expect(watcher, "Standings");
    pty_expect(one, " left ");

    const char *table = run_command(arcade_ssh(&arcade, "two", WORDS("scores", "lane")), "").out;
    assert_has(table, " of 2\n");
    write_file("run.replay",
               run_command(arcade_ssh(&arcade, "new", WORDS("replay", "Lane", "ONE")), "").out);
    assert_int_equal(run_command(GRAPNEL("replay", "--verify", "run.replay"), "").status, 0);
    assert_has(run_command(arcade_ssh(&arcade, "new", WORDS("scores records")), "").out, "Lane");
    assert_has(run_command(arcade_ssh(&arcade, "new", WORDS("replay lane nobody")), "").err,
               "Nobody here is called 'nobody'");
}

TEST(a_generated_level_is_made_once_outlives_the_guest_who_asked_and_can_be_watched)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *first = go_to(&arcade, "one", "daily", "Making the level");
    Pty *second = go_to(&arcade, "two", "daily", "0");
    child_kill(&first->child);
    WAIT_UNTIL(second, pty_find(second, '@').col >= 0);
    go_to(&arcade, "three", "watch", "Watching two");
    assert_has(run_command(arcade_ssh(&arcade, "two", WORDS("scores daily")), "").out, "(daily/2");
    FileList maps = file_list("arcade/daily", ".map");
    FileList routes = file_list("arcade/daily", ".route");
    assert_true(maps.count == 1 && routes.count == 1);
    file_list_free(&maps);
    file_list_free(&routes);
}

TEST(a_pack_that_cannot_be_served_is_refused_before_the_arcade_opens)
{
    arcade_require();
    write_file("track/lane.map", "@E\n##\n");
    write_file("bad/lane.map", "no map\n");
    let_guests_read(".");
    assert_int_equal(mkdir("locked", 0), 0);
    static const char *const cases[][3] = {{"track", "locked", "locked: Permission denied"},
                                           {"track", "missing", "missing: there is no such folder"},
                                           {"track", "track", "already has a level called"},
                                           {"track", "bad", "bad: "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Result result =
            run_command(WORDS(arcade_program(), "host", "--dir", "arcade", "--user", arcade_user(),
                              "--pack", cases[i][0], "--pack", cases[i][1]),
                        "");
        assert_int_equal(result.status, 1);
        assert_has(result.err, cases[i][2]);
    }
}
