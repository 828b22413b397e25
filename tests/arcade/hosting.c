#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "store/lock.h"
#include "support/arcade.h"
#include "support/link.h"
#include "support/typist.h"
#include "support/worlds.h"

static Spot take_a_step(Pty *guest)
{
    pty_ask(guest, "\r", "any key skips");
    pty_ask(guest, "z", "gems 0/");
    WAIT_UNTIL(guest, !pty_sees(guest, "Quit") && pty_find(guest, '@').col > 0 &&
                          pty_find(guest, '@').col < 10); /* and not the title's hero */
    const Spot start = pty_find(guest, '@');
    pty_type(guest, RIGHT);
    WAIT_UNTIL(guest, pty_find(guest, '@').col == start.col + 1);
    return pty_find(guest, '@');
}

TEST(a_dropped_guest_comes_back_to_the_same_spot_and_another_key_does_not)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = arcade_join(&arcade, "one");
    assert_lacks(pty_look(guest), "editor");
    const Spot spot = take_a_step(guest);
    child_kill(&guest->child);

    guest = pty_start(arcade_ssh(&arcade, "one", NO_OPTIONS));
    pty_expect(guest, "Welcome back, one");
    assert_true(pty_sees(guest, "Paused") && spot_equal(pty_find(guest, '@'), spot));
    pty_ask(guest, "\x1a?", "throw the rope"); /* Ctrl-Z does not suspend */

    Pty *other = pty_start(arcade_ssh(&arcade, "two", NO_OPTIONS));
    pty_expect(other, "Choose a nickname");
    pty_ask(other, "ONE\r", "taken");
    pty_ask(other, "\x15../x\r", "letters, digits");
    pty_ask(other, "\x15two\r", "> Play");
}

TEST(a_guest_gets_the_game_and_nothing_else)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    const char *own_port = text_of("127.0.0.1:%d", arcade.port);
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("touch made")), "").err,
               "only the game");
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("scores; touch made")), "").err,
               "only the game");
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("-T")), "").err, "needs a terminal");
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("-s", "sftp")), "").err,
               "subsystem request failed");
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("-W", own_port)), "").err,
               "administratively prohibited");
    assert_has(run_command(arcade_ssh(&arcade, "one",
                                      WORDS("-oExitOnForwardFailure=yes", "-N", "-R",
                                            text_of("%d:%s", link_free_port(), own_port))),
                           "")
                   .err,
               "forwarding failed");
    const Result keyless =
        run_command(arcade_ssh(&arcade, "one", WORDS("-oPubkeyAuthentication=no")), "");
    assert_true(keyless.status == 255 && strstr(keyless.err, "ssh-keygen"));

    pty_expect(pty_start(arcade_ssh(&arcade, "one", WORDS("-oSetEnv=TERM=../../x GRAPNEL_KEY=x"))),
               "Choose a nickname");
}

/* The client is told to offer nothing else, as an agent that holds only a certificate does. */
static Pty *come_with_certificate(const Arcade *arcade, const char *option)
{
    run_command(WORDS("ssh-keygen", "-s", "signer", "-Ione", option, "one.pub"), "");
    return pty_start(arcade_ssh(
        arcade, "one", WORDS("-oPubkeyAcceptedKeyTypes=ssh-ed25519-cert-v01@openssh.com")));
}

static bool sshd_has_said(const Arcade *arcade, const char *words)
{
    pty_pump(arcade->host, 0);
    return strstr(arcade->host->received.data, words);
}

TEST(a_certificate_gets_in_and_is_the_same_player_as_its_key)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    arcade_join(&arcade, "one");
    run_command(WORDS("ssh-keygen", "-q", "-t", "ecdsa", "-N", "", "-f", "signer"), "");
    pty_expect(come_with_certificate(&arcade, "-nsomeone,else"), "Welcome back, one");
    pty_expect(come_with_certificate(&arcade, "-nbad\"name,two words"), "Welcome back, one");

    /* From OpenSSH 10.3, sshd refuses one that names nobody, whatever it is told. */
    Pty *nameless = come_with_certificate(&arcade, "-Iany");
    WAIT_UNTIL(nameless, pty_sees(nameless, "Welcome back, one") ||
                             sshd_has_said(&arcade, "Certificate lacks principal list"));
}

TEST(each_limit_has_a_polite_message)
{
    const Arcade arcade = arcade_open(WORDS("--players", "1"));
    Pty *first = arcade_join(&arcade, "one");
    pty_expect(pty_start(arcade_ssh(&arcade, "two", NO_OPTIONS)), "Sorry, the arcade is full");
    Pty *again = pty_start(arcade_ssh(&arcade, "one", NO_OPTIONS));
    pty_expect(first, "a player may have one connection");
    pty_expect(again, "Welcome back");

    pty_type(arcade.host, "\x03");
    pty_expect(again, "The arcade closes in");
    pty_expect(again, "The arcade is closing");
    assert_int_equal(pty_end(arcade.host), 0);
    assert_int_equal(run_command(arcade_ssh(&arcade, "one", WORDS("scores")), "").status, 255);

    const Arcade hasty = arcade_open(WORDS("--idle", "2"));
    Pty *idler = pty_start(arcade_ssh(&hasty, "one", NO_OPTIONS));
    pty_expect(idler, "Are you there?");
    pty_expect(idler, "You were idle");
}

TEST(only_those_who_give_a_name_use_up_the_arcades_room)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *shy = pty_start(arcade_ssh(&arcade, "shy", NO_OPTIONS));
    pty_expect(shy, "Choose a nickname");
    pty_ask(shy, "\x1b", "-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no");
    const char *const *advised = WORDS("-o", "IgnoreUnknown=ObscureKeystrokeTiming", "-o",
                                       "ObscureKeystrokeTiming=no", "who");
    assert_int_equal(run_command(arcade_ssh(&arcade, "shy", advised), "").status, 0);
    assert_false(file_exists("arcade/players"));
    arcade_join(&arcade, "one");
    arcade_sql("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "
               "INSERT INTO players (folder) SELECT i FROM n");
    pty_expect(pty_start(arcade_ssh(&arcade, "two", NO_OPTIONS)), "has 100000 players");
    pty_expect(pty_start(arcade_ssh(&arcade, "one", NO_OPTIONS)), "Welcome back");
}

/* As if the link had filled up. The key gives the game something to write. */
static void stop_reading(Pty *guest)
{
    const int terminal =
        open(text_of("/proc/%d/fd/1", (int)lock_holder("arcade/seats/0")), O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && tcflow(terminal, TCOOFF) == 0);
    close(terminal);
    pty_type(guest, RIGHT);
}

TEST(a_guest_who_stops_reading_is_saved_and_loses_the_seat_when_idle_or_replaced)
{
    const Arcade arcade = arcade_open(WORDS("--idle", "3"));
    Pty *guest = arcade_join(&arcade, "one");
    take_a_step(guest);
    stop_reading(guest);
    guest = pty_start(arcade_ssh(&arcade, "one", NO_OPTIONS));
    pty_expect(guest, "Paused");

    const char *saved = text_of("%s/resume.replay", arcade_folder_of("one"));
    assert_int_equal(remove(saved), 0);
    pty_type(guest, "\r" RIGHT);
    WAIT_UNTIL(guest, !pty_sees(guest, "Paused"));
    stop_reading(guest);
    WAIT_UNTIL(guest, lock_holder("arcade/seats/0") == 0);
    assert_true(file_exists(saved));
}

static int count_running(Pty **guests, int count)
{
    int running = 0;
    for (int i = 0; i < count; i++) {
        pty_pump(guests[i], 0);
        running += !child_has_ended(&guests[i]->child, &guests[i]->status);
    }
    return running;
}

TEST(of_eight_connections_at_once_on_one_key_only_one_stays)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guests[9] = {arcade_join(&arcade, "one")};
    for (int i = 1; i < COUNT_OF(guests); i++)
        guests[i] = pty_start(arcade_ssh(&arcade, "one", NO_OPTIONS));
    WAIT_UNTIL(arcade.host, count_running(guests, COUNT_OF(guests)) <= 1);
    for (int i = 0; i < COUNT_OF(guests); i++)
        if (count_running(&guests[i], 1))
            pty_expect(guests[i], "Welcome back");
    assert_int_equal(count_running(guests, COUNT_OF(guests)), 1);
}

TEST(the_server_stops_when_its_host_is_killed)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    const char *const *scores = arcade_ssh(&arcade, "one", WORDS("scores"));
    assert_int_equal(run_command(scores, "").status, 0);
    kill(arcade.host->child.pid, SIGKILL);
    WAIT_UNTIL(arcade.host, strstr(run_command(scores, "").err, "Connection refused"));
}

TEST(each_address_is_served_and_one_connection_can_be_shared)
{
    const Arcade arcade = arcade_open(WORDS("--listen", "127.0.0.1", "--listen", "127.0.0.2"));
    const char *const *other = arcade_ssh(&arcade, "one", WORDS("-oHostName=127.0.0.2", "scores"));
    assert_has(run_command(other, "").out, "No scores yet");
    pty_expect(pty_start(arcade_ssh(&arcade, "one", WORDS("-M", "-S", "master"))),
               "Choose a nickname");
    const Result shared =
        run_command(arcade_ssh(&arcade, "one", WORDS("-S", "master", "scores")), "");
    assert_has(shared.out, "No scores yet");
    assert_string_equal(shared.err, "");
}

TEST(a_guest_whose_game_could_not_be_saved_is_told_so)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = arcade_join(&arcade, "one");
    take_a_step(guest);
    write_file(text_of("%s/replays", arcade_folder_of("one")), "in the way of the folder\n");
    pty_type(arcade.host, "\x03");
    pty_expect(guest, "Your game could not be saved");
}

TEST(the_levels_own_route_is_held_until_the_host_allows_it_and_another_can_then_race_it)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = arcade_join(&arcade, "one");
    pty_type(guest, "q");
    pty_end(guest);
    assert_has(run_command(arcade_ssh(&arcade, "one", WORDS("scores")), "").out, "No scores yet");

    /* The guest is left one tick short of the exit, in mid-run. */
    const char *route = shipped(0)->route;
    run_command(GRAPNEL("sim", shipped(0)->id.name, "--input", "-", "--record", "won"), route);
    const long ticks = strtol(strstr(read_file("won"), "ticks: ") + 7, NULL, 10);
    run_command(GRAPNEL("sim", shipped(0)->id.name, "--input", "-", "--ticks",
                        text_of("%ld", ticks - 1), "--record",
                        text_of("%s/resume.replay", arcade_folder_of("one"))),
                route);

    guest = pty_start(arcade_ssh(&arcade, "one", NO_OPTIONS));
    pty_expect(guest, "Paused");
    pty_ask(guest, "\r" LEFT, "Rank    held for the host");
    assert_has(ADMIN("runs").out, "marked: it has the keys of the level's route");
    write_file("marked", ADMIN("run", "First Steps", "one").out);
    assert_int_equal(run_command(GRAPNEL("replay", "--verify", "marked"), "").status, 0);
    assert_has(ADMIN("strike", "first-steps", "one").out, "is struck");
    assert_int_equal(ADMIN("strike", "first-steps", "one").status, 1);
    assert_has(ADMIN("allow", "first-steps", "one").out, "on first-steps counts");
    assert_has(run_command(arcade_ssh(&arcade, "two", WORDS("scores")), "").out, "   1  one ");

    Pty *rival = arcade_join(&arcade, "two");
    pty_ask(rival, DOWN DOWN "\r\r", "G races");
    pty_ask(rival, "g", "ghost +");
}

static void end_link(void *link)
{
    kill(((Link *)link)->pid, SIGKILL);
    waitpid(((Link *)link)->pid, NULL, 0);
}

/* With decoration, a few of its blades differ. */
#define PLAIN_GRASS "\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\""

TEST(on_a_throttled_link_the_game_plays_sheds_its_decoration_and_quits)
{
    static Link link;
    Arcade arcade = arcade_open(NO_OPTIONS);
    link = link_start(arcade.port, (LinkShape){4000, 150, 0});
    at_end(&link, end_link);
    arcade.port = link.port;
    Pty *guest = arcade_join(&arcade, "one");
    take_a_step(guest);
    for (int tries = 0; tries < 10 && !pty_sees(guest, PLAIN_GRASS); tries++) {
        pty_ask(guest, "?", "throw the rope"); /* large frames, to show the link for what it is */
        pty_type(guest, "\r");
        WAIT_UNTIL(guest, !pty_sees(guest, "throw the rope"));
    }
    assert_has(pty_look(guest), PLAIN_GRASS);
    pty_type(guest, "q");
    assert_int_equal(pty_end(guest), 0);
    pty_assert_restored(guest);
}

TEST(a_missing_sshd_is_named_with_its_package)
{
    arcade_require();
    const Result result = run_command(GRAPNEL("host", "--dir", "d", "--sshd", "/no/sshd"), "");
    assert_has(result.err, "apt install openssh-server");
    assert_int_equal(result.status, 1);
}

TEST(guests_never_run_as_root)
{
    arcade_require();
    const Result result =
        run_command(GRAPNEL("host", "--dir", "arcade", "--user", getpwuid(0)->pw_name), "");
    assert_true(result.status != 0 && strstr(result.err, "never run as root") &&
                !file_exists("arcade"));
}

TEST(a_guest_gets_24_bit_colour_by_sending_colorterm_or_by_answering)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Pty *guest = arcade_join(&arcade, "one");
    assert_lacks(guest->received.data, "38;2;");
    pty_type(guest, "\x1bP1+r524742=38\x1b\\");
    WAIT_UNTIL(guest, strstr(guest->received.data, "38;2;"));

    setenv("COLORTERM", "truecolor", 1);
    guest = pty_start(arcade_ssh(&arcade, "two", WORDS("-o", "SendEnv=COLORTERM")));
    unsetenv("COLORTERM");
    pty_expect(guest, "Choose a nickname");
    assert_has(guest->received.data, "38;2;");
}
