#include "support/dice.h"
#include "support/pty.h"
#include "support/worlds.h"

static void assert_verifies(const char *map, const char *script)
{
    write_file("m", map);
    const Result simulated =
        run_command(GRAPNEL("sim", "m", "--input=-", "--through-deaths", "--record=r"), script);
    const Result replayed = run_command(GRAPNEL("replay", "r", "--trace"), "");
    require(simulated.status == 0 && replayed.status == 0, "%s%s\n%s\n%s", simulated.err,
            replayed.err, map, script);
    assert_string_equal(replayed.out, simulated.out);
}

TEST(a_run_that_leaves_the_ground_on_its_first_tick_verifies)
{
    static const char *const headers[] = {"", "physics: classic\n"};
    static const char *const openings[] = {"", "physics classic\n", "physics modern\n", "0 -\n"};
    for (int i = 0; i < COUNT_OF(headers) * COUNT_OF(openings); i++)
        assert_verifies(text_of("%s..@......E\n.=====####\n", headers[i % 2]),
                        text_of("%s1 down\n2 -\n20 jump\n30 -\n60 right\n", openings[i / 2]));
}

static const char *random_script(Dice *dice)
{
    static const char *const actions[] = {"down",      "-",          "jump", "right",
                                          "left jump", "right rope", "up",   "rope=40,9.5"};
    static const char *const changes[] = {"set coyote_ticks=9",    "set air_jumps=1",
                                          "set rope_model=modern", "set jump_model=arc",
                                          "set harm=off",          "set run_speed=7.1"};
    Buffer text = {0};
    for (int line = 0; line < 40; line++) {
        if (dice_roll(dice, 8) == 0)
            buffer_printf(&text, "physics %s\n", preset_names[dice_roll(dice, PRESET_COUNT)]);
        if (dice_roll(dice, 8) == 0)
            buffer_printf(&text, "%s\n", changes[dice_roll(dice, COUNT_OF(changes))]);
        const int ticks = dice_roll(dice, line < 3 ? 3 : 25);
        buffer_printf(&text, "%d %s\n", ticks,
                      actions[line < 3 ? line : dice_roll(dice, COUNT_OF(actions))]);
    }
    return keep_text(&text);
}

TEST(every_run_that_sim_records_verifies_and_gives_the_same_trace)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        Dice dice = {seed};
        const char *map = random_map(&dice);
        assert_verifies(map, random_script(&dice));
    }
}
