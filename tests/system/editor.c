#include <signal.h>

#include "support/pty.h"
#include "support/typist.h"

#define DATA ".local/share/grapnel/"

static Pty *editing(const char *name)
{
    Pty *player = pty_start(GRAPNEL("edit", name));
    pty_expect(player, "Space paint");
    return player;
}

TEST(a_level_is_built_proved_saved_and_won)
{
    Pty *player = editing("mine");
    pty_ask(player, "m\r\x15Tiny\r\x1b", "(changed)");
    WAIT_UNTIL(player, !pty_sees(player, "The map"));
    pty_ask(player, RIGHT RIGHT "**E", "@ **E");
    pty_ask(player, "\x1b[<0;30;5Ml\x1b[<0;35;5M", "EEEEEE");
    pty_ask(player, "zzg", "Proved winnable");
    pty_ask(player, "p", "Playing from the cursor");
    pty_ask(player, "q", "35,4 of");
    pty_ask(player, "s", "Saved");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    assert_has(read_file(DATA "maps/mine.map"), "name: Tiny\n");

    player = pty_start(GRAPNEL("--controls", "latch"));
    pty_ask(player, DOWN "\r" UP, "Tiny");
    pty_ask(player, "\rd", "Gems    2 of 2");
}

TEST(a_map_with_faults_is_marked_saved_and_opened_again)
{
    write_file("a.map", "; note\n@ ? E\n");
    Pty *player = editing("a.map");
    pty_expect(player, "3,1: unknown tile '?'");
    pty_ask(player, DOWN "#s", "Saved");
    assert_string_equal(read_file("a.map"), "; note\n@ ? E\n#\n");
}

TEST(quitting_with_changes_asks_first)
{
    write_file("a.map", "@ E\n");
    Pty *player = editing("a.map");
    pty_ask(player, DOWN "#q", "unsaved changes");
    pty_type(player, "n");
    pty_end(player);
    assert_string_equal(read_file("a.map"), "@ E\n");

    player = editing("a.map");
    pty_type(player, DOWN "%qy");
    pty_end(player);
    assert_string_equal(read_file("a.map"), "@ E\n%\n");
}

static bool has_recovery(void)
{
    FileList list = file_list(DATA "recovery", ".unsaved");
    const bool any = list.count > 0;
    file_list_free(&list);
    return any;
}

TEST(unsaved_work_is_offered_after_a_kill_or_a_hang_up)
{
    static const int signals[] = {SIGKILL, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        write_file("a.map", "@ E\n");
        Pty *player = editing("./a.map");
        pty_ask(player, DOWN "=", "(changed)");
        WAIT_UNTIL(player, signals[i] == SIGHUP || has_recovery());
        kill(player->child.pid, signals[i]);
        pty_end(player);

        player = editing("a.map");
        pty_expect(player, "Unsaved work was found");
        pty_ask(player, "ys", "Saved");
        assert_string_equal(read_file("a.map"), "@ E\n=\n");
        assert_false(has_recovery());
    }
}

TEST(a_file_that_changed_on_disk_is_not_overwritten_silently)
{
    write_file("a.map", "@ E\n");
    Pty *player = editing("a.map");
    write_file("a.map", "@*E\n");
    pty_ask(player, DOWN "#s", "changed on disk");
    assert_string_equal(read_file("a.map"), "@*E\n");
    pty_ask(player, UP "\r", "Saved");
    assert_string_equal(read_file("a.map"), "@ E\n#\n");
}

TEST(a_shipped_level_opens_as_a_copy)
{
    pty_ask(editing("first-steps"), "s", "Saved");
    assert_string_equal(read_file(DATA "maps/my-first-steps.map"),
                        read_file(source_path("maps/1-meadow/01-first-steps.map")));
    pty_ask(editing("leapfrog"), "s", "Saved");
    assert_string_equal(read_file(DATA "maps/my-leapfrog.map"),
                        read_file(source_path("maps/7-crags/03-leapfrog.map")));
}

TEST(a_paste_goes_into_a_prompt_and_nowhere_else)
{
    Pty *player = editing("mine");
    pty_ask(player, "\x1b[200~###q\x1b[201~m\r\x15\x1b[200~Caf\xC3\xA9\r\x07 Two\x1b[201~",
            " Two_");
    pty_ask(player, "\r\x1b", "(changed)");
    WAIT_UNTIL(player, !pty_sees(player, "The map"));
    pty_ask(player, "s", "Saved");
    assert_has(read_file(DATA "maps/mine.map"), "name: Caf\xC3\xA9 Two\n");
    assert_has(read_file(DATA "maps/mine.map"), "   @   ");
}

TEST(on_the_smallest_screen_no_message_or_help_is_cut_off)
{
    Pty *player = pty_start_sized(GRAPNEL("edit", "mine"), 40, 12);
    pty_expect(player, "? help");
    pty_ask(player, "l", "cancels.");
    pty_ask(player, "?", "PgDn");
    pty_ask(player, "\x1b[6~\x1b[6~\x1b[6~\x1b[6~", "scrolls");
}

TEST(a_new_map_is_for_the_acrobat_and_the_editor_rates_it)
{
    Pty *player = pty_start(GRAPNEL("edit", "new.map"));
    pty_ask(player, "e", "blind_wins: ");
    assert_has(pty_look(player), "needs_rope: no");
    pty_type(player, "\r");
    WAIT_UNTIL(player, !pty_sees(player, "blind_wins"));
    pty_type(player, "s");
    WAIT_UNTIL(player, file_exists("new.map"));
    assert_has(read_file("new.map"), "physics: acrobat\n");
}

TEST(two_editors_on_one_map_each_keep_their_own_unsaved_work)
{
    write_file("a.map", "@ E\n");
    Pty *first = editing("a.map");
    pty_ask(first, DOWN "=", "(changed)");
    WAIT_UNTIL(first, has_recovery());
    Pty *second = editing("a.map");
    assert_false(pty_sees(second, "Unsaved work"));
    pty_ask(second, DOWN "#s", "Saved");
    pty_type(second, "q");
    pty_end(second);
    kill(first->child.pid, SIGHUP);
    pty_end(first);

    Pty *later = editing("a.map");
    pty_expect(later, "Unsaved work was found");
    pty_ask(later, "ys", "changed on disk");
    pty_ask(later, UP "\r", "Saved");
    assert_string_equal(read_file("a.map"), "@ E\n=\n");
}

TEST(a_save_that_breaks_the_route_says_so_and_drops_it_with_its_par)
{
    write_file("a.map", "par: 2\n\n@     E\n#######\n");
    write_file("a.route", "60 right\n");
    Pty *player = editing("a.map");
    pty_ask(player, RIGHT "*s", "Saved a.map");
    assert_true(file_exists("a.route") && strstr(read_file("a.map"), "par: 2"));
    pty_ask(player, RIGHT "#s", "The route no longer wins");
    assert_false(file_exists("a.route"));
    assert_lacks(read_file("a.map"), "par");

    /* By way of a save with a fault. */
    write_file("a.map", "par: 2\n\n. #   E\n#######\n");
    write_file("a.route", "60 right\n");
    pty_ask(editing("a.map"), "@s", "The route no longer wins");
    assert_lacks(read_file("a.map"), "par");
}
