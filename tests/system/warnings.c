/* What is wrong with a level that still plays, and what cannot be won at all. */
#include "support/pty.h"
#include "support/worlds.h"

static const char *checked(const char *map)
{
    write_file("a.map", map);
    const Result result = run_command(GRAPNEL("check", "a.map"), "");
    assert_int_equal(result.status, 0);
    return result.err;
}

TEST(an_exit_or_a_gem_that_is_walled_off_is_named_with_no_search)
{
    assert_has(checked("......###\n@     #E#\n#########\n"),
               "a.map:2:8: warning: the exit is walled");
    for (int i = 0; i < 2; i++) {
        const Result result = run_command(GRAPNEL(i ? "rate" : "solve", "a.map"), "");
        assert_int_equal(result.status, 1);
        assert_has(result.err, "no route found: the exit at line 2, column 8 is walled off");
    }
    assert_string_equal(checked("......#.#\n@     #E#\n#########\n"), ""); /* by way of the sky */
    assert_string_equal(checked("......###\n@   E #*#\n#########\n"), "");
    assert_has(run_command(GRAPNEL("solve", "a.map", "--all-gems"), "").err, "the gem at line 2");
}

TEST(a_checkpoint_on_ground_that_crumbles_into_spikes_is_named)
{
    assert_has(checked("@ C  E\n#+++##\n#^^^##\n######\n"),
               "a.map:1:3: warning: a player who comes");
    assert_string_equal(checked("@ C  E\n#+++##\n######\n"), "");
}

TEST(winds_that_overlap_are_named_and_those_that_meet_are_not)
{
    const char *header = "1: wind up 2 to 2\n3: wind left 1 to 4\n\n";
    assert_has(checked(text_of("%s 1 3\n@   2 4 E\n#########\n", header)),
               "a.map:4:4: warning: two winds");
    assert_string_equal(checked(text_of("%s 1   3\n@   2 4 E\n#########\n", header)), "");
}

TEST(a_mote_speed_of_one_number_is_named)
{
    write_file("own.theme", theme_with_motes("3"));
    assert_has(checked("theme: own.theme\n\n@ E\n###\n"),
               "own.theme: mote_speed takes two numbers");
    write_file("own.theme", theme_with_motes("3 0"));
    assert_string_equal(checked("theme: own.theme\n\n@ E\n###\n"), "");
}
