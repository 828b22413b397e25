#include <signal.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/typist.h"
#include "term/clock.h"

static Pty *playing(bool kitty)
{
    Pty *player = pty_start(GRAPNEL("first-steps"));
    player->kitty = kitty;
    pty_expect(player, kitty ? "higher if you hold it" : "Hold Right to run.");
    return player;
}

static bool modes_are_back(const Pty *player)
{
    struct termios now;
    return tcgetattr(player->child.master, &now) == 0 && now.c_lflag & ICANON;
}

TEST(every_key_that_leaves_restores_the_terminal)
{
    static const struct {
        int status;
        bool kitty;
        const char *keys;
    } ways[] = {{0, false, "q"},
                {0, false, "Q"},
                {128 + SIGINT, false, "\x03"},
                {1, false, "\x1c"},
                {0, true, "\x1b[113;65u\x1b[113;65:3u"},
                {128 + SIGINT, true, "\x1b[57442;5u\x1b[99;5u"},
                {0, true, "\x1b[1081::113u"},
                {128 + SIGINT, true, "\x1b[1089::99;5u"},
                {0, false, "\x1b[81;16;113;1;0;1_\x1b[81;16;113;0;0;1_"},
                {128 + SIGINT, false, "\x1b[67;46;3;1;8;1_"}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Pty *player = playing(ways[i].kitty);
        pty_type(player, ways[i].keys);
        assert_int_equal(pty_end(player), ways[i].status);
        pty_assert_restored(player);
    }
}

TEST(every_signal_and_crash_restores_the_terminal)
{
    static const int signals[] = {SIGTERM, SIGQUIT, SIGHUP, SIGSEGV, SIGABRT, SIGBUS, SIGFPE};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Pty *player = playing(true);
        pty_ask(player, "\x1b[112u", "Paused");
        player->stalled =
            signals[i] != SIGTERM && signals[i] != SIGQUIT; /* the others cannot wait for a reply */
        kill(player->child.pid, signals[i]);
        assert_int_equal(pty_end(player), signals[i] == SIGQUIT ? 1 : 128 + signals[i]);
        pty_assert_restored(player);
    }
}

static bool is_stopped(pid_t pid)
{
    return run_command(WORDS("ps", "-o", "stat=", "-p", text_of("%d", (int)pid)), "").out[0] == 'T';
}

TEST(ctrl_z_restores_the_terminal_and_fg_resumes_paused)
{
    for (int kitty = 0; kitty <= 1; kitty++) {
        Pty *player = playing(kitty);
        pty_type(player, kitty ? "\x1b[122;5u" : "\x1a");
        WAIT_UNTIL(player, modes_are_back(player) && is_stopped(player->child.pid));
        pty_assert_restored(player);
        kill(player->child.pid, SIGCONT);
        pty_expect(player, "Paused");
        pty_type(player, "q");
        assert_int_equal(pty_end(player), 0);
        pty_assert_restored(player);
    }
}

/* That is when the program for sound is being started. */
TEST(ctrl_z_works_straight_after_the_first_frame)
{
    for (int i = 0; i < 20; i++) {
        Pty *player = pty_start(GRAPNEL("first-steps"));
        WAIT_UNTIL(player, strstr(buffer_text(&player->received), "gems"));
        pty_type(player, "\x1a");
        WAIT_UNTIL(player, modes_are_back(player) && is_stopped(player->child.pid));
        child_kill(&player->child);
    }
}

TEST(a_hang_up_saves_and_ends_the_game_even_with_no_signal)
{
    Pty *player = playing(false);
    const int start = pty_find(player, '@').col;
    pty_type(player, RIGHT);
    WAIT_UNTIL(player, pty_find(player, '@').col > start);
    close(player->child.master);
    player->child.master = -1;
    pty_end(player);
    assert_int_equal(
        run_command(GRAPNEL("replay", ".local/share/grapnel/resume.replay", "--verify"), "").status,
        0);
}

TEST(each_usable_term_plays_and_is_restored)
{
    static const char *const terms[] = {"xterm",         "vt100",         "linux",       "screen",
                                        "tmux-256color", "xterm-ghostty", "foot-no-such"};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        Pty *player = pty_start(WORDS(text_of("TERM=%s", terms[i]), "LINES=5", "COLUMNS=9",
                                      GRAPNEL_PROGRAM, "first-steps"));
        pty_expect(player, "Hold Right to run.");
        assert_true(pty_find(player, '@').row > 10);
        pty_type(player, "q");
        assert_int_equal(pty_end(player), 0);
        pty_assert_restored(player);
    }
}

TEST(the_first_frame_covers_the_screen_wherever_the_cursor_was)
{
    Pty *player = pty_start(WORDS("TERM=screen", GRAPNEL_PROGRAM, "keys"));
    pty_expect(player, "What this terminal");
    const char *all = buffer_text(&player->received);
    assert_true(strstr(all, "\x1b[H") && strstr(all, "\x1b[H") < strchr(all, ' '));
}

TEST(an_unknown_multiplexer_is_taken_for_screen)
{
    static const char *const terms[] = {"TERM=screen.xterm-kitty", "TERM=tmux-no-such"};
    for (int i = 0; i < COUNT_OF(terms); i++)
        pty_expect(pty_start(WORDS(terms[i], GRAPNEL_PROGRAM, "keys")), "screen-256color");
}

TEST(a_terminal_that_only_pretends_to_have_a_second_screen_is_left_clean)
{
    Pty *player = playing(false);
    pty_type(player, "\x03");
    pty_end(player);
    VTerm *plain = vterm_new(24, 80);
    VTermScreen *screen = vterm_obtain_screen(plain);
    char left[24 * 81];
    vterm_screen_reset(screen, 1);
    vterm_input_write(plain, player->received.data, player->received.length);
    left[vterm_screen_get_text(screen, left, sizeof left - 1, (VTermRect){0, 24, 0, 80})] = '\0';
    vterm_free(plain);
    assert_string_equal(left + strspn(left, " \n"), "");
}

TEST(an_unusable_term_gets_one_line_and_status_1)
{
    static const char *const terms[] = {"TERM=dumb", "TERM=", "TERM=no-such"};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        Pty *player = pty_start(WORDS(terms[i], GRAPNEL_PROGRAM));
        assert_int_equal(pty_end(player), 1);
        assert_string_equal(strchr(buffer_text(&player->received), '\n'), "\n");
        assert_lacks(buffer_text(&player->received), "\x1b");
    }
}

TEST(no_color_sends_no_colour_and_unicode_needs_a_utf8_locale)
{
    Pty *player = pty_start(
        WORDS("NO_COLOR=1", "LC_ALL=C", GRAPNEL_PROGRAM, "first-steps", "--glyphs", "unicode"));
    pty_expect(player, "Hold Right to run.");
    assert_has(pty_look(player), "####");
    for (const char *colour = "34"; *colour; colour++)
        for (const char *digit = "012345678"; *digit; digit++)
            assert_lacks(player->received.data,
                         text_of("\x1b[%c%c%s", *colour, *digit, *digit == '8' ? ";5" : "m"));
    pty_expect(
        pty_start(WORDS("LC_ALL=C.UTF-8", GRAPNEL_PROGRAM, "first-steps", "--glyphs", "unicode")),
        "\xE2\x96\x84\xE2\x96\x84");
}

TEST(a_name_beyond_ascii_is_shown_as_far_as_the_locale_allows)
{
    write_file("m.map", "name: Caf\xC3\xA9 \xE5\xB1\xB1!\n@ E\n###\n");
    pty_expect(pty_start(WORDS("LC_ALL=C.UTF-8", GRAPNEL_PROGRAM, "m.map")),
               "Caf\xC3\xA9 \xE5\xB1\xB1!");
    pty_expect(pty_start(WORDS("LC_ALL=C", GRAPNEL_PROGRAM, "m.map")), "Caf? ?\?!");

    /* A run of one character, not at the start, which ncurses may ask to have repeated. */
    const char *run = "\xC2\xAB\xC2\xAB\xC2\xAB\xC2\xAB\xC2\xAB\xC2\xAB\xC2\xAB\xC2\xAB\xC2\xAB";
    write_file("m.map", text_of("hint: Go\n1: sign %s\n@         1 E\n#############\n", run));
    Pty *player = pty_start(WORDS("LC_ALL=C.UTF-8", GRAPNEL_PROGRAM, "m.map", "--colours=none"));
    pty_expect(player, "Go");
    pty_ask(player, RIGHT, run);
    assert_has(pty_look(player), "#############");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    pty_assert_restored(player);
}

TEST(any_scripts_text_reaches_the_terminal_whole_and_is_erased_whole)
{
    const char *name = "me@home Cafe\xCC\x81 \xE0\xB8\x97\xE0\xB8\xB5\xE0\xB9\x88 \xE2\xAD\x90";
    write_file("m.map", text_of("name: %s\n@ E\n###\n", name));
    Pty *player = pty_start_sized(WORDS("LC_ALL=C.UTF-8", GRAPNEL_PROGRAM, "m.map"), 40, 12);
    pty_expect(player, text_of(" %s              0:00.00 \n", name));
    player = pty_start(WORDS("LC_ALL=C.UTF-8", GRAPNEL_PROGRAM, "edit", "m.map"));
    pty_ask(player, "m\r", text_of("> %s_", name));
    pty_ask(player, "\x7f\x7f\x7f\x7f", "> me@home Cafe\xCC\x81_");
    pty_ask(player, "\x7f", "> me@home Caf_");
}

TEST(any_size_works_and_one_too_small_waits)
{
    Pty *player = playing(false);
    pty_resize(player, 39, 12);
    pty_expect(player, "too small");
    pty_resize(player, 40, 12);
    pty_expect(player, "@");
    pty_resize(player, 500, 200);
    WAIT_UNTIL(player, pty_find(player, '@').col > 120 && pty_find(player, '@').row > 90);
}

TEST(losing_the_focus_pauses_and_a_paste_does_nothing)
{
    Pty *player = playing(true);
    pty_ask(player, "\x1b[200~q\x1b[201~\x1b[O", "Paused");
}

TEST(a_stalled_link_pauses_and_the_burst_after_it_moves_nothing)
{
    enum { STALL_MS = 3500 }; /* the clock draws a frame within a second, and it goes unanswered */
    Pty *player = playing(false);
    const Spot start = pty_find(player, '@');
    pty_type(player, DOWN);
    WAIT_UNTIL(player, !pty_sees(player, "0:00"));
    player->stalled = true;
    const int64_t stalled_ms = clock_ms();
    WAIT_UNTIL(player, pty_sees(player, "Paused") || clock_ms() - stalled_ms > STALL_MS);
    pty_type(player, "ddddd   " DOWN "x");
    player->stalled = false;
    pty_expect(player, "> Resume");

    const char *clock = text_of("%.4s", strstr(pty_look(player), "0:0"));
    pty_type(player, "\r");
    WAIT_UNTIL(player, !pty_sees(player, "Paused") && !pty_sees(player, clock));
    assert_true(spot_equal(pty_find(player, '@'), start));
}

TEST(a_setting_turns_either_protocol_off)
{
    Pty *player = pty_start(GRAPNEL("keys", "--kitty", "off", "--win32", "off"));
    player->kitty = true;
    pty_expect(player, "hold a key");
    pty_ask(player, "d", "no, so they are guessed");
    assert_lacks(buffer_text(&player->received), "\x1b[?9001h");
    assert_lacks(buffer_text(&player->received), "\x1b[>11u");
}

TEST(keys_tells_of_releases_that_are_made_up_and_of_codes_that_are_wrong)
{
    Pty *player = pty_start(GRAPNEL("keys"));
    pty_expect(player, "hold a key");
    pty_ask(player, "\x1b[32;57;32;1;0;1_\x1b[32;57;32;0;0;1_", "makes releases up");
    assert_false(pty_sees(player, "All is well"));

    player = pty_start(GRAPNEL("keys"));
    pty_expect(player, "hold a key");
    pty_ask(player, "\x1b[74;0;13;1;0;1_", "names the wrong keys");
    assert_has(buffer_text(&player->received), "\x1b[?9001l");
}

TEST(shift_with_left_on_azerty_does_not_quit)
{
    static const char *const keys[] = {"\x1b[65;0;81;1;16;1_", "\x1b[97:81;2u"};
    for (int i = 0; i < 2 * COUNT_OF(keys); i++) {
        Pty *player = pty_start(GRAPNEL("first-steps", "--layout", i < 2 ? "qwerty" : "azerty"));
        pty_expect(player, "@");
        pty_type(player, keys[i % 2]);
        if (i < 2)
            pty_expect(player, "Press Enter for AZERTY");
        pty_ask(player, "\x1b[27u", "Resume");
        child_kill(&player->child);
    }
}

TEST(without_releases_the_hint_teaches_one_rule_at_a_time)
{
    Pty *player = playing(false);
    assert_false(pty_sees(player, "ouble-tap"));
    pty_ask(player, RIGHT, "A tap is one step.");
}

TEST(keys_shows_the_round_trip_and_how_much_of_it_is_made_up)
{
    Pty *player = pty_start(GRAPNEL("keys", "--lag", "120"));
    pty_expect(player, "keys go back by 120");
    player = pty_start(GRAPNEL("keys"));
    pty_expect(player, "Round trip");
    player->reply_delay_ms = 300;
    pty_ask(player, "a", "press   A");
    WAIT_UNTIL(player, player->delayed_replies == 0);
    pty_ask(player, "b", "keys go back by 250");
}

TEST(a_run_through_a_slow_link_is_won_and_its_replay_is_fair)
{
    write_file("lane.map", "@                    E\n######################\n");
    Pty *player = pty_start(GRAPNEL("lane.map", "--controls", "latch", "--record", "run"));
    player->reply_delay_ms = 150;
    pty_expect(player, "@");
    WAIT_UNTIL(player, player->delayed_replies == 0);
    pty_ask(player, RIGHT, "Level complete");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    assert_has(read_file("run"), "kind: fair\nresult: won\n");
    assert_int_equal(run_command(GRAPNEL("replay", "--verify", "run"), "").status, 0);
}
