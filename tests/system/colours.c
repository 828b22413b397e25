/* Which colours the real program chooses for a terminal, and how it sends its frames. */
#include "support/pty.h"
#include "support/typist.h"

#define RGB_CODE "48;2;"

static const char *output_of(const Pty *player)
{
    return strstr(buffer_text(&player->received), "\x1b[c"); /* after the questions */
}

TEST(the_environment_and_the_option_choose_the_depth)
{
    static const char *const cases[][5] = {
        {"TERM=xterm-256color", "COLORTERM=", "--colours=auto", "256 colours", "48;5;"},
        {"TERM=xterm-256color", "COLORTERM=truecolor", "--colours=auto", "24-bit colours",
         RGB_CODE},
        {"TERM=xterm", "COLORTERM=24bit", "--colours=auto", "24-bit colours", RGB_CODE},
        {"TERM=xterm-direct", "COLORTERM=", "--colours=auto", "24-bit colours", RGB_CODE},
        {"TERM=xterm-direct", "COLORTERM=", "--colors=256", "256 colours", "48;5;"},
        {"TERM=xterm-ghostty", "COLORTERM=", "--colours=auto", "24-bit colours", RGB_CODE},
        {"TERM=screen-256color", "COLORTERM=truecolor", "--colours=auto", "256 colours", "48;5;"},
        {"TERM=xterm", "COLORTERM=", "--colours=auto", " 8 colours", "40m"},
        {"TERM=xterm", "COLORTERM=", "--colours=24bit", "24-bit colours", RGB_CODE},
        {"TERM=xterm-256color", "COLORTERM=truecolor", "--colours=16", "16 colours", "93"},
        {"TERM=xterm-direct", "NO_COLOR=1", "--colours=auto", "no colours", "1m"},
        {"TERM=xterm-256color", "NO_COLOR=1", "--colours=256", "256 colours", "48;5;"},
        {"TERM=xterm-256color", "COLORTERM=truecolor", "--colours=none", "no colours", "1m"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *player =
            pty_start(WORDS(cases[i][0], cases[i][1], GRAPNEL_PROGRAM, "keys", cases[i][2]));
        pty_expect(player, cases[i][3]);
        assert_has(output_of(player), cases[i][4]);
        assert_int_equal(strstr(output_of(player), RGB_CODE) != NULL,
                         strcmp(cases[i][4], RGB_CODE) == 0);
        child_kill(&player->child);
    }
}

TEST(a_late_answer_brings_24_bit_colour_with_no_key_and_the_terminal_is_still_restored)
{
    static const char *const answers[] = {"\x1bP1+r524742=38\x1b\\", "\x1bP1+r5463\x1b\\",
                                          "\x1bP1$r0;48:2::1:2:3m\x1b\\"};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        Pty *player = pty_start(GRAPNEL("first-steps"));
        pty_expect(player, "@");
        assert_lacks(output_of(player), RGB_CODE);
        pty_type(player, answers[i]);
        WAIT_UNTIL(player, strstr(output_of(player), RGB_CODE));
        pty_type(player, "q");
        assert_int_equal(pty_end(player), 0);
        pty_assert_restored(player);
    }
}

TEST(no_answer_overrules_no_color)
{
    Pty *player = pty_start(WORDS("NO_COLOR=1", GRAPNEL_PROGRAM, "keys"));
    pty_expect(player, "no colours");
    pty_ask(player, "\x1bP1+r524742=38\x1b\\z", "press   Z");
    assert_true(pty_sees(player, "no colours"));
}

TEST(frames_are_synchronized_only_once_the_terminal_says_that_it_can)
{
    Pty *player = pty_start(GRAPNEL("first-steps"));
    pty_expect(player, "@");
    assert_has(buffer_text(&player->received), "\x1b[?2026$p");
    pty_ask(player, "\x1b[?2026;0$y" RIGHT, "0:01");
    assert_lacks(output_of(player), "2026");
    pty_ask(player, "\x1b[?2026;2$yp", "Paused");
    pty_type(player, "q");
    pty_end(player);
    const char *frame = strstr(output_of(player), "\x1b[?2026h");
    for (assert_non_null(frame); frame; frame = strstr(frame + 1, "\x1b[?2026h"))
        assert_ptr_equal(strstr(frame + 1, "\x1b[?2026"), strstr(frame, "\x1b[?2026l"));
}

TEST(the_zoom_follows_the_window_and_a_click_still_hooks_what_it_points_at)
{
    write_file(
        "a.map",
        "goal: none\nhook: rings\n.  o             o\n\n\n\n\n          @\n####################\n");
    Pty *player = pty_start(GRAPNEL("a.map", "--effects=off", "--record=run"));
    pty_expect(player, "(o)");
    pty_resize(player, 160, 46);
    pty_expect(player, "( () )");
    pty_resize(player, 240, 70);
    pty_expect(player, "(O)");
    const Spot ring = pty_find(player, '(');
    pty_type(player, text_of("\x1b[<0;%d;%dM", ring.col + 2, ring.row + 1));
    WAIT_UNTIL(player, spot_equal(pty_find(player, 'O'), (Spot){ring.col + 1, ring.row}));
    pty_type(player, "q");
    pty_end(player);
    assert_has(read_file("run"), "rope=28,8");
}

TEST(sim_prints_a_frame_in_colour_and_zooms_by_itself_only_then)
{
    const char *plain = run_command(GRAPNEL("sim", "first-steps", "--screen=160x46"), "").out;
    const char *zoomed =
        run_command(GRAPNEL("sim", "first-steps", "--screen=160x46", "--zoom=2"), "").out;
    const char *ansi =
        run_command(GRAPNEL("sim", "first-steps", "--screen=160x46", "--ansi"), "").out;
    assert_lacks(plain, "\x1b");
    assert_lacks(plain, "EX");
    assert_has(zoomed, "EX");
    assert_has(ansi, "EX");
    assert_has(ansi, RGB_CODE);
    assert_string_equal(ansi + strlen(ansi) - 5, "\x1b[0m\n");
    const char *fewer =
        run_command(GRAPNEL("sim", "first-steps", "--screen=80x24", "--ansi", "--colors", "256"),
                    "")
            .out;
    assert_true(strstr(fewer, "48;5;") && !strstr(fewer, RGB_CODE));

    const Result lone = run_command(GRAPNEL("sim", "first-steps", "--ansi"), "");
    assert_int_equal(lone.status, 2);
    assert_has(lone.err, "needs --screen");
    assert_has(run_command(GRAPNEL("sim", "first-steps", "--zoom=4"), "").err, "auto, 1, 2");
}

TEST(gnu_screen_gets_no_24_bits_whatever_it_has_inherited)
{
    Pty *player = pty_start(
        WORDS("STY=1.pts-0", "TMUX=/tmp/t,1,0", "COLORTERM=truecolor", GRAPNEL_PROGRAM, "keys"));
    pty_expect(player, "256 colours");
    assert_lacks(output_of(player), RGB_CODE);

    /* Over ssh from inside it, only its answer tells. */
    player = pty_start(WORDS("COLORTERM=truecolor", GRAPNEL_PROGRAM, "keys"));
    pty_expect(player, "24-bit colours");
    pty_ask(player, "\x1b[>83;40900;0c", "256 colours");
}
