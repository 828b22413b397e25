#include <sys/stat.h>

#include "support/pty.h"
#include "support/typist.h"

#define DATA ".local/share/grapnel/"

static const char yard[] = "name: Yard\nhint: Go on\n\n.        o\n\n\n\n\n  @                    "
                           "E\n########################\n";

static Pty *in_yard(const char *const *words)
{
    write_file("yard.map", yard);
    Pty *player = pty_start(words);
    pty_expect(player, "Go on");
    return player;
}

TEST(it_starts_moves_jumps_draws_the_rope_and_quits)
{
    Pty *player = in_yard(GRAPNEL("yard.map", "--effects", "off"));
    const Spot start = pty_find(player, '@');
    pty_type(player, RIGHT);
    WAIT_UNTIL(player, pty_find(player, '@').col == start.col + 1);
    pty_type(player, " ");
    WAIT_UNTIL(player, pty_find(player, '@').row < start.row);
    pty_type(player, "r");
    WAIT_UNTIL(player, spot_equal(pty_find(player, '@'), start));
    pty_ask(player, "x", " O ");
    WAIT_UNTIL(player, pty_sees(player, " | ") || pty_sees(player, " / "));
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    pty_assert_restored(player);
}

TEST(letters_of_another_alphabet_bring_a_rope_key_that_every_layout_has)
{
    Pty *player = in_yard(GRAPNEL("yard.map"));
    pty_ask(player, "\xD1\x87", "Tab throws the rope");
    pty_ask(player, "\t", "O");
}

TEST(a_player_on_azerty_is_shown_how_to_get_it_in_one_step)
{
    Pty *player = in_yard(GRAPNEL("yard.map"));
    pty_type(player, "q");
    pty_end(player);
    assert_has(buffer_text(&player->received), "run `grapnel --layout azerty`");

    /* Where the terminal gives the key's place, that Q does not quit. */
    player = in_yard(GRAPNEL("yard.map"));
    pty_ask(player, "\x1b[113::97u", "Press Enter for AZERTY keys: Z Q S D move");
    pty_ask(player, "\r", "You now have AZERTY");
    pty_type(player, "a");
    assert_int_equal(pty_end(player), 0);
    assert_has(read_file(".config/grapnel/settings"), "left: Left Q H\n");
}

TEST(a_layout_that_is_chosen_once_is_kept)
{
    for (int chosen = 0; chosen < 2; chosen++) {
        Pty *player =
            in_yard(chosen ? GRAPNEL("yard.map") : GRAPNEL("yard.map", "--layout", "dvorak"));
        const Spot start = pty_find(player, '@');
        pty_type(player, "e");
        WAIT_UNTIL(player, pty_find(player, '@').col == start.col + 1);
        pty_type(player, "'");
        assert_int_equal(pty_end(player), 0);
    }
}

TEST(a_click_hooks_or_steers)
{
    Pty *player = in_yard(GRAPNEL("yard.map"));
    const Spot ring = pty_find(player, '(');
    pty_ask(player, text_of("\x1b[<0;%d;%dM", ring.col + 2, ring.row + 1), "O");
    player = in_yard(GRAPNEL("yard.map", "--mouse", "steer"));
    pty_ask(player, "\x1b[<0;79;20M", "Level complete");
}

TEST(a_run_in_a_terminal_verifies_and_gives_the_same_trace_under_sim)
{
    Pty *player = in_yard(GRAPNEL("play", "yard.map", "--record", "run", "--controls", "latch"));
    pty_ask(player, "x", "O");
    pty_ask(player, "p", "Paused");
    pty_ask(player, "8p", "classic  practice");
    pty_ask(player, " ", "Go on");
    WAIT_UNTIL(player, !pty_sees(player, "O"));
    pty_ask(player, "d", "Level complete");
    pty_type(player, "rq");
    pty_end(player);

    const char *script = strstr(read_file("run"), "\nscript\n") + strlen("\nscript\n");
    const Result trace = run_command(GRAPNEL("replay", "run", "--trace"), "");
    assert_true(trace.status == 0 && strstr(trace.out, "swing") && strstr(trace.out, "won"));
    assert_string_equal(
        run_command(GRAPNEL("sim", "yard.map", "--through-deaths", "--input", "-"),
                    text_of("%.*s", (int)(strstr(script, "\nend ") - script), script))
            .out,
        trace.out);
}

TEST(a_win_is_saved_raced_and_can_be_watched_and_taken_over)
{
    Pty *player = in_yard(GRAPNEL("yard.map", "--controls", "latch"));
    pty_ask(player, "d", "Level complete");
    assert_has(read_file(DATA "progress"), "wins 1 deaths 0");
    pty_ask(player, "r", "ghost +");
    pty_ask(player, "s", "&");

    player = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_ask(player, DOWN DOWN DOWN DOWN DOWN DOWN "\r" DOWN "\r", "best");
    pty_ask(player, "\r", "Space pause");
    pty_ask(player, "\x1b[H.", "paused, tick 1");
    pty_ask(player, "\x1b[F", "the end");
    pty_ask(player, "\r", "practice");
}

TEST(rewinding_undoes_a_death)
{
    write_file("pit.map", "hint: Go on\n@ ^  E\n######\n");
    Pty *player = pty_start(GRAPNEL("pit.map", "--set", "air_jumps=0", "--record", "run"));
    player->kitty = true;
    pty_expect(player, "Go on");
    pty_type(player, "\x1b[115;1:3u\x1b[100u");
    WAIT_UNTIL(player, file_exists(DATA "progress"));
    pty_ask(player, "\x1b[100;1:3u\x1b[127u", "rewinding");
    WAIT_UNTIL(player, pty_sees(player, "@ ^") && pty_sees(player, "practice  0:00"));
    pty_ask(player, "\x1b[127;1:3u", "Move to play on");
    pty_type(player, "q");
    pty_end(player);
    assert_has(read_file("run"), "kind: practice");
}

TEST(continue_resumes_at_the_same_spot_paused)
{
    Pty *player = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_ask(player, "\r", "Hold Right to run.");
    const Spot start = pty_find(player, '@');
    pty_type(player, RIGHT);
    WAIT_UNTIL(player, pty_find(player, '@').col == start.col + 1);
    pty_type(player, "q");
    pty_end(player);

    player = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_expect(player, "Continue");
    pty_ask(player, "\r", "Paused");
    assert_true(spot_equal(pty_find(player, '@'), (Spot){start.col + 1, start.row}));
    pty_ask(player, DOWN DOWN "\r", "replay x1");
}

TEST(continue_takes_up_new_assists_and_forgets_a_run_that_was_restarted)
{
    const char *resume = DATA "resume.replay";
    run_command(GRAPNEL("sim", "first-steps", "--physics=sky", "--ticks=9", "--record=r"), "");
    write_file(resume, read_file("r"));
    write_file(".config/grapnel/settings", "harm: off\n");

    Pty *player = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_ask(player, "\r", "< sky >");
    pty_ask(player, "\r", "assisted");
    pty_type(player, "rq");
    pty_end(player);
    assert_false(file_exists(resume));
}

TEST(restarting_one_level_keeps_the_place_saved_in_another)
{
    const char *resume = DATA "resume.replay";
    run_command(GRAPNEL("sim", "first-swing", "--ticks=9", "--record=r"), "");
    write_file(resume, read_file("r"));
    Pty *player = pty_start(GRAPNEL("first-steps"));
    pty_expect(player, "Hold Right to run.");
    const Spot start = pty_find(player, '@');
    pty_type(player, RIGHT);
    WAIT_UNTIL(player, pty_find(player, '@').col == start.col + 1);
    pty_type(player, "rq");
    pty_end(player);
    assert_string_equal(read_file(resume), read_file("r"));
    assert_has(read_file(DATA "replays/first-steps.last.replay"), " right\n");
}

TEST(a_stuck_player_is_shown_the_way_through_any_map)
{
    Pty *player = in_yard(GRAPNEL("yard.map"));
    pty_ask(player, "p" DOWN DOWN "\r", "the end");
    pty_ask(player, "\r", "Paused");
}

TEST(a_key_can_be_rebound_and_the_help_shows_it)
{
    Pty *player = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_ask(player, UP UP "\r", "Assist");
    pty_ask(player, UP UP "\r\r", "press a key");
    pty_ask(player, "q", "Q Left A H");
    assert_has(read_file(".config/grapnel/settings"), "left: Q Left A H\n");

    player = in_yard(GRAPNEL("yard.map"));
    const Spot start = pty_find(player, '@');
    pty_type(player, "q");
    WAIT_UNTIL(player, pty_find(player, '@').col == start.col - 1);
    pty_ask(player, "?", "Q Left A H");
}

TEST(assists_mark_the_run_and_set_no_time)
{
    write_file(".config/grapnel/settings", "extra_jumps: 1\ncontrols: latch\n");
    Pty *player = in_yard(GRAPNEL("yard.map"));
    pty_ask(player, "d", "Level complete");
    assert_has(pty_look(player), "assisted");
    assert_has(read_file(DATA "progress"), "wins 1 deaths 0 gems 0 best 0");
}

TEST(with_no_home_only_the_saving_is_lost)
{
    Pty *player =
        in_yard(WORDS("HOME=/no/such/home", GRAPNEL_PROGRAM, "yard.map", "--controls", "latch"));
    pty_ask(player, "d", "Not saved: there is no home folder");
    pty_expect(player, "Level complete");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    assert_lacks(pty_look(player), "Not saved");
}

TEST(a_pipe_in_place_of_any_stored_file_hangs_nothing)
{
    static const char *const files[] = {".config/grapnel/settings",
                                        DATA "progress",
                                        DATA "keyboard",
                                        DATA "resume.replay",
                                        DATA "maps/a.map",
                                        DATA "recovery/1.unsaved",
                                        DATA "replays/first-steps.best.replay",
                                        DATA "replays/first-steps.last.replay"};
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_true(file_make_folders(files[i], &(Message){""}) && mkfifo(files[i], 0600) == 0);
    Pty *player = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_expect(player, "it is a pipe");
    pty_ask(player, DOWN "\r" UP, "has faults");
    pty_ask(player, "p" DOWN DOWN DOWN DOWN DOWN "\r" DOWN "\r", "cannot be read");
    pty_ask(player, "pp" DOWN "\r", "A new map");
    pty_ask(player, "p" DOWN "\r" RIGHT, "Assist");
    pty_ask(player, "p" DOWN DOWN "\r", "First Steps");
    pty_type(player, " q");
    assert_int_equal(pty_end(player), 0);
    pty_expect(player, "Not saved: settings: it is a pipe");
}

TEST(the_lab_tunes_at_once_steps_and_exports)
{
    Pty *player = pty_start(GRAPNEL("lab"));
    pty_ask(player, "5", "apex       48.00");
    pty_ask(player, DOWN RIGHT, "apex       50.00");
    pty_ask(player, "\tp8 .", "vy -14.000");
    pty_ask(player, "1.", "triangle:");
    pty_ask(player, "5e", "jump_height: 50");
    pty_type(player, "q");
    pty_end(player);
    assert_has(pty_look(player), "physics: arc");
}

TEST(keys_shows_each_event_and_what_the_terminal_can_do)
{
    Pty *player = pty_start(GRAPNEL("keys"));
    player->kitty = true;
    pty_expect(player, "yes (kitty protocol)");
    pty_ask(player, "\x1b[100u\x1b[100;1:3u", "release D = right");

    player = pty_start(GRAPNEL("keys"));
    pty_expect(player, "hold a key to find out");
    pty_ask(player, "d", "no, so they are guessed");
    pty_expect(player, "For releases, play in kitty");
    pty_ask(player, "\x1b[68;32;100;1;0;1_", "yes (win32-input-mode)");
    assert_false(pty_sees(player, "For releases"));
}

TEST(a_watched_map_reloads_and_shows_a_fault_without_leaving)
{
    Pty *player = in_yard(GRAPNEL("play", "--watch", "yard.map"));
    write_file("yard.map", "@ ? E\n#####\n");
    pty_expect(player, "yard.map:1:3: unknown tile");
    write_file("yard.map", "name: Mended\n@ * E\n#####\n");
    pty_expect(player, "Mended");
}
