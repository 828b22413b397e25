#include <signal.h>

#include "support/player.h"
#include "support/typist.h"

#define DATA ".local/share/grapnel/"

static Player *editing(const char *name)
{
    Player *player = player_start(GRAPNEL("edit", name));
    player_expect(player, "Space paint");
    return player;
}

TEST(a_level_is_built_proved_saved_and_won)
{
    Player *player = editing("mine");
    player_ask(player, "m\r\x15Tiny\r\x1b", "(changed)");
    WAIT_UNTIL(player, !player_sees(player, "The map"));
    player_ask(player, RIGHT RIGHT "**E", "@ **E");
    player_ask(player, "\x1b[<0;30;5Ml\x1b[<0;35;5M", "EEEEEE");
    player_ask(player, "zzg", "Proved winnable");
    player_ask(player, "p", "Playing from the cursor");
    player_ask(player, "q", "35,4 of");
    player_ask(player, "s", "Saved");
    player_type(player, "q");
    assert_int_equal(player_end(player), 0);
    assert_has(read_file(DATA "maps/mine.map"), "name: Tiny\n");

    player = player_start(GRAPNEL("--controls", "latch"));
    player_ask(player, DOWN "\r" UP, "Tiny");
    player_ask(player, "\rd", "Gems    2 of 2");
}

TEST(a_map_with_faults_is_marked_saved_and_opened_again)
{
    write_file("a.map", "; note\n@ ? E\n");
    Player *player = editing("a.map");
    player_expect(player, "2:3: unknown tile '?'");
    player_ask(player, DOWN "#s", "Saved");
    assert_string_equal(read_file("a.map"), "; note\n@ ? E\n#\n");
}

TEST(quitting_with_changes_asks_first)
{
    write_file("a.map", "@ E\n");
    Player *player = editing("a.map");
    player_ask(player, DOWN "#q", "unsaved changes");
    player_type(player, "n");
    player_end(player);
    assert_string_equal(read_file("a.map"), "@ E\n");

    player = editing("a.map");
    player_type(player, DOWN "%qy");
    player_end(player);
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
        Player *player = editing("./a.map");
        player_ask(player, DOWN "=", "(changed)");
        WAIT_UNTIL(player, signals[i] == SIGHUP || has_recovery());
        kill(player->child.pid, signals[i]);
        player_end(player);

        player = editing("a.map");
        player_expect(player, "Unsaved work was found");
        player_ask(player, "ys", "Saved");
        assert_string_equal(read_file("a.map"), "@ E\n=\n");
        assert_false(has_recovery());
    }
}

TEST(a_file_that_changed_on_disk_is_not_overwritten_silently)
{
    write_file("a.map", "@ E\n");
    Player *player = editing("a.map");
    write_file("a.map", "@*E\n");
    player_ask(player, DOWN "#s", "changed on disk");
    assert_string_equal(read_file("a.map"), "@*E\n");
    player_ask(player, UP "\r", "Saved");
    assert_string_equal(read_file("a.map"), "@ E\n#\n");
}

TEST(a_shipped_level_opens_as_a_copy)
{
    player_ask(editing("first-steps"), "s", "Saved");
    assert_string_equal(read_file(DATA "maps/my-first-steps.map"),
                        read_file(source_path("maps/1-meadow/01-first-steps.map")));
}

TEST(a_paste_goes_into_a_prompt_and_nowhere_else)
{
    Player *player = editing("mine");
    player_ask(player, "\x1b[200~###q\x1b[201~m\r\x15\x1b[200~Caf\xC3\xA9\r\x07 Two\x1b[201~",
               " Two_");
    player_ask(player, "\r\x1b", "(changed)");
    WAIT_UNTIL(player, !player_sees(player, "The map"));
    player_ask(player, "s", "Saved");
    assert_has(read_file(DATA "maps/mine.map"), "name: Caf\xC3\xA9 Two\n");
    assert_has(read_file(DATA "maps/mine.map"), "   @   ");
}

TEST(on_the_smallest_screen_no_message_or_help_is_cut_off)
{
    Player *player = player_start_sized(GRAPNEL("edit", "mine"), 40, 12);
    player_expect(player, "? help");
    player_ask(player, "l", "cancels.");
    player_ask(player, "?", "PgDn");
    player_ask(player, "\x1b[6~\x1b[6~\x1b[6~\x1b[6~", "scrolls");
}

TEST(a_new_map_is_for_the_acrobat_and_the_editor_rates_it)
{
    Player *player = player_start(GRAPNEL("edit", "new.map"));
    player_ask(player, "e", "blind_wins: ");
    assert_has(player_look(player), "needs_rope: no");
    player_type(player, "\r");
    WAIT_UNTIL(player, !player_sees(player, "blind_wins"));
    player_type(player, "s");
    WAIT_UNTIL(player, file_exists("new.map"));
    assert_has(read_file("new.map"), "physics: acrobat\n");
}
