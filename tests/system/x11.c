#include <signal.h>

#include "support/desktop.h"
#include "support/typist.h"

/* Under `step`, a guessed run would stop at the first landing. */
TEST(in_a_real_xterm_bare_or_in_tmux_a_key_is_held_through_a_jump_and_a_throw)
{
    desktop_start();
    write_file("run.map",
               text_of("hint: Go on\n@%70s\n%s%s\n", "E", "####################################",
                       "####################################"));
    for (int in_tmux = 0; in_tmux < 2; in_tmux++) {
        Pty *xterm =
            desktop_xterm(GRAPNEL_PROGRAM " run.map --controls step --set run_speed=1.5", in_tmux);
        pty_expect(xterm, "Go on");
        const int start = pty_find(xterm, '@').col;
        XDOTOOL("keydown", "Right");
        WAIT_UNTIL(xterm, pty_find(xterm, '@').col > start + 2);
        XDOTOOL("key", "space", "x");
        pty_expect(xterm, "Level complete");
        XDOTOOL("keyup", "Right", "key", "ctrl+c");
        WAIT_UNTIL(xterm, !pty_sees(xterm, "Level complete"));
    }
}

TEST(in_a_real_xterm_bare_or_in_tmux_keys_names_the_source_and_shows_the_release)
{
    desktop_start();
    for (int in_tmux = 0; in_tmux < 2; in_tmux++) {
        Pty *xterm = desktop_xterm(GRAPNEL_PROGRAM " keys", in_tmux);
        pty_expect(xterm, "hold a key");
        XDOTOOL("keydown", "d");
        pty_expect(xterm, "yes (X11 server)");
        XDOTOOL("keyup", "d");
        pty_expect(xterm, "release D = right");
        XDOTOOL("key", "ctrl+c");
        WAIT_UNTIL(xterm, !pty_sees(xterm, "X11 server"));
    }
}

/* Repeats the key, as a terminal would, until the game has asked the display about it. */
static void hold_until(Pty *player, const char *text)
{
    for (pty_begin_wait(player); !pty_sees(player, text); pty_wait_more(player, text))
        pty_type(player, "d");
}

TEST(the_display_is_not_asked_over_ssh_nor_when_the_setting_is_off)
{
    desktop_start();
    XDOTOOL("keydown", "d");
    Pty *players[] = {
        pty_start(WORDS("SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2", GRAPNEL_PROGRAM, "keys")),
        pty_start(GRAPNEL("keys", "--x11", "off")), pty_start(GRAPNEL("keys"))};
    for (int i = COUNT_OF(players) - 1; i >= 0; i--) {
        pty_expect(players[i], "hold a key");
        hold_until(players[i], i == 2 ? "yes (X11 server)" : "no, so they are guessed");
    }
    for (int i = 0; i < 2; i++) {
        pty_ask(players[i], "dddz", "press   Z");
        pty_expect(players[i], i ? "x11 is off" : "over SSH");
        assert_false(pty_sees(players[i], "yes (X11"));
    }
}

TEST(a_display_that_stops_or_dies_costs_only_the_releases)
{
    Pty *server = desktop_start();
    XDOTOOL("keydown", "d");
    Pty *player = pty_start(GRAPNEL("keys"));
    pty_expect(player, "hold a key");
    hold_until(player, "yes (X11 server)");
    kill(server->child.pid, SIGSTOP);
    hold_until(player, "no, so they are guessed");

    Pty *latecomer = pty_start(GRAPNEL("keys"));
    pty_expect(latecomer, "hold a key");
    pty_ask(latecomer, "d", "no, so they are guessed");
    pty_type(latecomer, "\x03");
    assert_int_equal(pty_end(latecomer), 128 + SIGINT);
    pty_assert_restored(latecomer);

    kill(server->child.pid, SIGCONT);
    hold_until(player, "yes (X11 server)");
    kill(server->child.pid, SIGTERM);
    pty_end(server);
    hold_until(player, "no, so they are guessed");
    pty_type(player, "\x03");
    assert_int_equal(pty_end(player), 128 + SIGINT);
}
