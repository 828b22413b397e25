/* Two climbers, through the real program: its commands, and two guests over the real sshd. */
#include <signal.h>

#include "store/lock.h"
#include "support/arcade.h"
#include "support/typist.h"

/* The exit is in a corner, and the drop on the other side is deeper than the tether. */
static const char ledge[] = "name: Ledge\nclimbers: 2\nphysics: acrobat\n\n.\n.\n.\n"
                            "%E    @\n"
                            "%%%%%%%%%\n"
                            ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
                            "^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n"
                            "##############################\n";

TEST(sim_drives_each_climber_by_a_script_and_its_replay_has_the_same_trace)
{
    write_file("ledge.map", ledge);
    write_file("first", "100 down\n90 up\n60 left\n");
    write_file("second", "12 right\n160 -\n100 left\n");
    const Result run = run_command(
        GRAPNEL("sim", "ledge.map", "--input", "first", "--partner", "second", "--record", "run"),
        "");
    assert_has(run.out, "tick\tx\ty\tvx\tvy\tstate\tx2\ty2\tvx2\tvy2\tstate2\n");
    assert_has(run.out, "\tswing\n");
    assert_has(run.out, "\twon\n");
    assert_has(read_file("run"), "12 down / right\n88 down\n");
    assert_string_equal(run_command(GRAPNEL("replay", "run", "--trace"), "").out, run.out);
    assert_has(run_command(GRAPNEL("replay", "run", "--verify"), "").out, "verified: won, fair");

    assert_has(run_command(GRAPNEL("sim", "first-steps", "--partner", "second"), "").err,
               "'climbers: 2'");
    assert_has(run_command(GRAPNEL("sim", "first-steps", "--input", "-"), "5 left / up\n").err,
               "<stdin>:1:8: '/' starts another climber's actions, and here there is only one");
    assert_has(run_command(GRAPNEL("sim", "ledge.map", "--input", "-", "--partner", "second"),
                           "5 - / up\n")
                   .err,
               "neither may have a '/'");
    assert_has(run_command(GRAPNEL("duo", "first-steps"), "").err, "is for one climber");
    const char *route = run_command(GRAPNEL("solve", "ledge.map"), "").out;
    assert_has(run_command(GRAPNEL("sim", "ledge.map", "--input", "-"), route).out, "\twon\n");
}

typedef struct {
    Pty *anchor, *swinger;
} Pair;

static Pty *connect_to_room(const Arcade *arcade, const char *key, int lag_ms)
{
    Pty *guest = pty_start(arcade_ssh(arcade, key, WORDS("-t", "duo", "den")));
    guest->reply_delay_ms = lag_ms;
    return guest;
}

/* Both terminals must be read all the while, or their games pause. */
static void await_on(const Pair *pair, Pty *pty, const char *text, const char *anchors_keys,
                     const char *swingers_keys)
{
    for (pty_begin_wait(pty); !pty_sees(pty, text); pty_wait_more(pty, text)) {
        pty_type(pair->anchor, pty_sees(pair->anchor, "Paused") ? "\r" : anchors_keys);
        pty_type(pair->swinger, pty_sees(pair->swinger, "Paused") ? "\r" : swingers_keys);
        pty_pump(pty == pair->anchor ? pair->swinger : pair->anchor, 15);
    }
}

TEST(two_guests_at_different_lags_win_a_level_though_one_is_killed_in_mid_swing)
{
    write_file("crag/pack", "name: Crag\n");
    write_file("crag/ledge.map", ledge);
    assert_int_equal(run_command(WORDS("chmod", "-R", "a+rX", "crag"), "").status, 0);
    const Arcade arcade = arcade_open(WORDS("--pack", "crag"));
    Pair pair = {connect_to_room(&arcade, "one", 30), NULL};
    pty_expect(pair.anchor, "Choose a nickname");
    pty_ask(pair.anchor, "one\r", "Waiting for a partner in the room den");
    pair.swinger = connect_to_room(&arcade, "two", 200);
    pty_expect(pair.swinger, "Choose a nickname");
    pty_type(pair.swinger, "two\r");
    await_on(&pair, pair.anchor, "You are the @, and two is the &", "", "");
    pty_ask(pair.anchor, "p", "Paused");
    pty_ask(pair.anchor, UP "\r", "Tied to two");
    pty_ask(pair.anchor, UP "\r", "Type its code");
    pty_ask(pair.anchor, "ledge\r", "Ledge");
    await_on(&pair, pair.swinger, "Ledge", "", "");

    await_on(&pair, pair.swinger, "one: dug in", DOWN, "");
    await_on(&pair, pair.anchor, "two: hanging", DOWN, RIGHT);
    kill(lock_holder("arcade/seats/1"), SIGKILL);
    pty_expect(pair.anchor, "Waiting for two...");
    pair.swinger = connect_to_room(&arcade, "two", 200);
    await_on(&pair, pair.swinger, "one: dug in", DOWN, "");
    assert_true(pty_find(pair.swinger, '@').row > 7 && pty_sees(pair.anchor, "two: hanging"));

    await_on(&pair, pair.anchor, "two: dug in", UP, "");
    await_on(&pair, pair.anchor, "Rank    1st of 1", LEFT, LEFT);
    await_on(&pair, pair.swinger, "Level complete", "", "");
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("scores", "ledge")), "").out,
               "one & two");
    const char *run =
        run_command(arcade_ssh(&arcade, "one", WORDS("replay", "ledge", "two")), "").out;
    assert_has(run_command(GRAPNEL("replay", "-", "--verify"), run).out, "verified: won, fair");
}
