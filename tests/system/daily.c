#include "support/pty.h"
#include "support/typist.h"

#define DATA ".local/share/grapnel/"

TEST(a_day_is_played_on_its_kept_map_and_leaves_a_line_to_share)
{
    write_file(DATA "daily/2026-01-05.map", "name: Kept\npar: 9\n\n@  E\n####\n");
    Pty *player = pty_start(GRAPNEL("daily", "--date", "2026-01-05", "--controls", "latch"));
    pty_expect(player, "Kept");
    pty_ask(player, "d", "a line to share");
    pty_ask(player, "p", "gold 0:00.");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    assert_has(pty_look(player), "grapnel daily level 2026-01-05 (gentle): 0:00.");
    assert_has(pty_look(player), ", gold, 0 deaths");
}

TEST(a_level_is_made_with_its_progress_shown_and_the_wait_can_be_left)
{
    Pty *player = pty_start(GRAPNEL("daily", "--date", "2027-01-04"));
    pty_expect(player, "Making the level");
    pty_expect(player, "gems 0/");
    assert_has(read_file(DATA "daily/2027-01-04.map"), "--seed 20270104 --difficulty 1`");

    player = pty_start(GRAPNEL("--controls", "latch"));
    pty_ask(player, DOWN DOWN DOWN "\r" UP "\r42x\r", "A seed must be a whole number");
    pty_ask(player, "\x7f\r" UP RIGHT, "3, brisk");
    pty_ask(player, UP UP "\r", "Making the level");
    pty_ask(player, "\x1b", "Play another");
    pty_expect(player, " 42 ");
}

TEST(a_bad_seed_difficulty_or_date_is_refused)
{
    static const char *const bad[][3] = {{"generate", "--seed", "-1"},
                                         {"generate", "--seed", "4294967296"},
                                         {"generate", "--difficulty", "6"},
                                         {"daily", "--date", "2027-02-30"}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        const Result result = run_command(GRAPNEL(bad[i][0], bad[i][1], bad[i][2]), "");
        assert_int_equal(result.status, 2);
        assert_has(result.err, text_of("%s must be", bad[i][1]));
    }
}

TEST(a_replay_becomes_a_code_that_another_home_verifies_and_races)
{
    const char *route = source_path("maps/1-meadow/03-first-swing.route");
    assert_int_equal(
        run_command(GRAPNEL("sim", "first-swing", "--input", route, "--record", "won"), "").status,
        0);
    const char *code = run_command(GRAPNEL("replay", "won", "--code"), "").out;
    const char *word = text_of("%.*s", (int)strlen(code) - 1, code);
    assert_has(run_command(GRAPNEL("challenge", word, "--verify"), "").out, "first-swing 0:");
    const Result cut = run_command(GRAPNEL("challenge", text_of("%.30s", word), "--verify"), "");
    assert_true(cut.status == 1 && strstr(cut.err, "cut short") && !cut.out[0]);
    pty_expect(pty_start(GRAPNEL("challenge", word)), "your challenger");
    Pty *player = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_expect(player, "Levels");
    pty_ask(player, text_of("\x1b[200~race me: %s\x1b[201~", code), "your challenger");
    Pty *unmarked = pty_start(WORDS(GRAPNEL_PROGRAM));
    pty_expect(unmarked, "Levels");
    pty_ask(unmarked, code, "your challenger");

    run_command(GRAPNEL("sim", "first-swing", "--ticks", "9", "--record", "lost"), "");
    assert_has(run_command(GRAPNEL("replay", "lost", "--code"), "").err, "only a run that wins");
}
