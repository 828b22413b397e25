/* The lab: units, fitting a jump, what a jump clears, and the screen. */
#include "scenes/lab/lab.h"
#include "format/level_reader.h"
#include "format/units.h"
#include "lab/clearance.h"
#include "lab/fit_request.h"
#include "lab/jump_export.h"
#include "support/game.h"

TEST(a_number_takes_the_units_of_its_quantity_and_no_others)
{
    static const struct {
        const char *text;
        Quantity quantity;
        double number; /* or 0, if it is refused */
    } cases[] = {
        {"4r", QUANTITY_LENGTH, 64},
        {"1.5 Columns", QUANTITY_LENGTH, 12},
        {"1e1c", QUANTITY_LENGTH, 80},
        {"0.5s", QUANTITY_TIME, 30},
        {"110ms", QUANTITY_TIME, 7},
        {"15c/s", QUANTITY_SPEED, 2},
        {"90r/s/s", QUANTITY_ACCELERATION, 0.4},
        {"4s", QUANTITY_LENGTH, 0},
        {"4r", QUANTITY_TIME, 0},
        {"4r", QUANTITY_SPEED, 0},
        {"4r/s/s", QUANTITY_SPEED, 0},
        {"4r", QUANTITY_PLAIN, 0},
        {"r", QUANTITY_LENGTH, 0},
        {"1e308r", QUANTITY_LENGTH, 0},
        {"4r4", QUANTITY_LENGTH, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double number = 0;
        const bool is_read = units_parse(span_of(cases[i].text), cases[i].quantity, &number);
        require(is_read == (cases[i].number != 0), "%s", cases[i].text);
        assert_near(is_read ? number : 0, cases[i].number, 1e-9);
    }
}

TEST(a_header_with_units_is_the_same_level_as_one_without)
{
    const char *grid = "\n@ 1 2 3 4 E\n###########\n";
    const Level *with = level_from(text_of(
        "jump_height: 4r\njump_ticks: 0.5 s\nrun_speed: 15c/s\n1: bat to 2 in 2s from 500ms\n"
        "3: wind up 15c/s to 4\npar: 30s\n%s",
        grid));
    const Level *without = level_from(
        text_of("jump_height: 64\njump_ticks: 30\nrun_speed: 2\n1: bat to 2 in 120 from 30\n"
                "3: wind up 2 to 4\npar: 30\n%s",
                grid));
    assert_true(with->revision == without->revision);
    assert_int_equal(with->par_ticks, without->par_ticks);
}

TEST(a_value_out_of_range_is_named_in_the_units_of_the_range)
{
    Message why;
    assert_false(rules_parse_value(TUNABLE(jump_height), span_of("100r"), &(float){0}, &why));
    assert_has(why.text, "to 1024, not '100r', which is 1600");
}

static FitRequest wish_of(const char *text)
{
    FitRequest request;
    Message why;
    require(fit_request_parse(span_of(text), &request, &why), "%s", why.text);
    return request;
}

TEST(a_wish_is_read_as_people_type_it_and_a_bad_one_names_its_fault)
{
    static const char *const good[] = {"apex=4r,air_ticks=40,distance=12c",
                                       " distance = 12 columns, apex = 64  air_ticks=0.667s, "};
    static const char *const bad[][2] = {
        {"", "expected figures"},       {"apx=3", "did you mean 'apex'"},
        {"apex=3,apex=4", "twice"},     {"apex=0.5s", "r for rows"},
        {"apex=,distance=3", "not ''"}, {"air_ticks=2.5", "whole number"},
        {"distance=-3", "from 0.1"}};
    for (int i = 0; i < COUNT_OF(good); i++) {
        const FitRequest request = wish_of(good[i]);
        assert_true(request.apex == 64 && request.air_ticks == 40 && request.distance == 96);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Message why;
        assert_false(fit_request_parse(span_of(bad[i][0]), &(FitRequest){0}, &why));
        assert_has(why.text, bad[i][1]);
    }
}

/* It goes through the exported header, and is played on a map, as a designer would use it. */
static JumpFigures played(Preset preset, const Tuning *tuning)
{
    Buffer header = {0};
    JumpFigures figures = {0};
    jump_export(&header, EXPORT_MAP, preset, tuning);
    World world = plain_world(keep_text(&header));
    const Vec start = world.hero.body.at;
    world.hero.body.speed.x = world.tuning.run_speed;
    do {
        world_step(&world, (Actions){.held = HOLD_RIGHT | HOLD_JUMP});
        figures.apex = max_float(figures.apex, start.y - world.hero.body.at.y);
    } while (!world.hero.body.grounded);
    figures.air_ticks = world.tick;
    figures.distance = world.hero.body.at.x - start.x;
    return figures;
}

TEST(every_preset_gives_just_what_is_asked_for)
{
    Dice dice = {20};
    for (int i = 0; i < 10 * PRESET_COUNT; i++) {
        const Preset preset = (Preset)(i % PRESET_COUNT);
        const int air_ticks = 24 + dice_roll(&dice, 70);
        const FitRequest request = {(float)(16 + dice_roll(&dice, 2 * air_ticks)),
                                    (float)(20 + dice_roll(&dice, 200)), air_ticks};
        Tuning tuning = preset_tuning(preset);
        Message why;
        require(fit_request_grant(request, preset, &tuning, &why), "%g %d: %s", request.apex,
                air_ticks, why.text);
        const JumpFigures figures = played(preset, &tuning);
        assert_int_equal(figures.air_ticks, air_ticks);
        assert_near(figures.apex, request.apex, 0.01);
        assert_near(figures.distance, request.distance, 0.01);
        assert_true(tuning.apex_gravity == preset_tuning(preset).apex_gravity);
    }
}

TEST(a_fitted_jump_takes_as_long_in_any_map)
{
    Dice dice = {26};
    for (int i = 0; i < 4 * PRESET_COUNT; i++) {
        const Preset preset = (Preset)(i % PRESET_COUNT);
        const FitRequest request =
            i ? (FitRequest){40 + (float)dice_roll(&dice, 4000) / 100, 0, 50 + dice_roll(&dice, 90)}
              : (FitRequest){67.03F, 243.18F, 130};
        Tuning tuning = preset_tuning(preset);
        assert_true(fit_jump(&tuning, request));
        assert_int_equal(played(preset, &tuning).air_ticks, request.air_ticks);
        assert_true(jump_is_steady(&tuning, request.air_ticks));
    }
}

TEST(a_figure_that_is_left_out_stays_unless_it_has_to_give_way)
{
    Tuning tuning = preset_tuning(PRESET_MODERN);
    assert_true(fit_jump(&tuning, wish_of("apex=4r")));
    assert_true(played(PRESET_MODERN, &tuning).air_ticks == 46 && tuning.run_speed == 2.5F);
    assert_true(fit_jump(&tuning, wish_of("air_ticks=38")));
    assert_near(played(PRESET_MODERN, &tuning).apex, 64, 0.01);
    assert_true(fit_jump(&tuning, wish_of("air_ticks=6")) &&
                fit_jump(&tuning, wish_of("apex=30r")));
}

TEST(a_high_jump_takes_longer_if_it_may_and_else_is_said_to_be_lopsided)
{
    Tuning tuning = preset_tuning(PRESET_MODERN);
    Message advice;
    assert_true(fit_request_grant(wish_of("apex=20r"), PRESET_MODERN, &tuning, &advice));
    const JumpFigures figures = jump_figures(&tuning, HELD_THROUGHOUT);
    assert_in_range(figures.apex_tick, figures.air_ticks / 3, figures.air_ticks / 2);
    assert_string_equal(advice.text, "");
    assert_true(
        fit_request_grant(wish_of("apex=10r,air_ticks=25"), PRESET_MODERN, &tuning, &advice));
    assert_has(advice.text, "raise fall_speed");
}

TEST(an_apex_of_whole_rows_gets_on_to_a_ledge_of_that_height)
{
    for (Preset preset = PRESET_TRIANGLE; preset < PRESET_COUNT; preset++) {
        for (int rows = 1; rows <= 8; rows++) {
            Tuning tuning = preset_tuning(preset);
            assert_true(fit_jump(&tuning, wish_of(text_of("apex=%dr", rows))));
            require(clearance_of(&tuning).ledge_rows == rows, "%s, %d rows", preset_names[preset],
                    rows);
        }
    }
}

TEST(what_a_preset_cannot_do_is_refused_with_the_nearest_and_the_cause)
{
    Tuning tuning = preset_tuning(PRESET_MODERN);
    Message why;
    assert_false(fit_request_grant(wish_of("apex=20r,air_ticks=20"), PRESET_MODERN, &tuning, &why));
    const JumpFigures nearest = played(PRESET_MODERN, &tuning);
    assert_has(why.text,
               text_of("nearest is apex=%.2f,air_ticks=%d,", nearest.apex, nearest.air_ticks));
    assert_has(why.text, "fall_speed");
    tuning.fall_speed = 100;
    assert_true(fit_jump(&tuning, wish_of("apex=20r,air_ticks=20")));
}

/* With a real run-up, and a jump on every tick in turn. */
static bool can_be_won(Preset preset, const char *grid)
{
    const World start = world_from(text_of("physics: %s\n\n%s", preset_names[preset], grid));
    for (int jump_tick = 0; jump_tick < 80; jump_tick++) {
        for (int offset = 0; offset < 8; offset++) {
            World world = start;
            world.hero.body.at.x += (float)offset / 2;
            while (world_is_live(&world) && world.tick < 300)
                world_step(&world, (Actions){.held = HOLD_RIGHT |
                                                     (world.tick >= jump_tick ? HOLD_JUMP : 0U)});
            if (world.won)
                return true;
        }
    }
    return false;
}

static const char *gap_of(int cols)
{
    return text_of("@%*sE\n%%%%%%%%%%%%%%%%%*s%%%%%%%%\n", cols + 10, "", cols, "");
}

static const char *ledge_of(int rows)
{
    const char *grid = "                 E\n";
    for (int row = rows; row > 0; row--)
        grid = text_of("%s%c               %%%%\n", grid, row == 1 ? '@' : ' ');
    return text_of("%s%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n", grid);
}

TEST(the_widest_gap_and_highest_ledge_can_be_played_and_one_more_cannot)
{
    for (Preset preset = PRESET_TRIANGLE; preset <= PRESET_MODERN; preset++) {
        const Tuning tuning = preset_tuning(preset);
        const Clearance clears = clearance_of(&tuning);
        require(can_be_won(preset, gap_of(clears.gap_cols)) &&
                    !can_be_won(preset, gap_of(clears.gap_cols + 1)),
                "%s: a gap of %d", preset_names[preset], clears.gap_cols);
        require(can_be_won(preset, ledge_of(clears.ledge_rows)) &&
                    !can_be_won(preset, ledge_of(clears.ledge_rows + 1)),
                "%s: a ledge of %d", preset_names[preset], clears.ledge_rows);
    }
}

static Game *game_in_lab(void)
{
    Game *game = game_in_scratch_home();
    lab_open(&game->scenes, &game->setup, &game->profile.parting, NULL);
    return game;
}

TEST(a_typed_value_shows_in_the_plot_and_in_play_and_one_key_flips_back)
{
    Game *game = game_in_lab();
    game_type(game, "5c");
    game_send(game, (Event){.key = KEYCODE_DOWN});
    game_type(game, "\r4s\r");
    assert_has(game_screen(game), "must be a number");
    game_type(game, "\x7fr\r\t ");
    game_run(game, 30);
    assert_has(game_screen(game), "-A- arc 64.00");
    assert_has(game_screen(game), "-B- arc 48.00");
    assert_has(game_screen(game), "height  64.00");
    game_run(game, 60);
    game_type(game, "f ");
    game_run(game, 30);
    assert_has(game_screen(game), "height  48.00");
}

TEST(the_plot_marks_the_apex_and_the_landing_and_its_cursor_reads_values)
{
    Game *game = game_in_lab();
    game_type(game, "gapex=4r air_ticks=40\r");
    const char *screen = game_screen(game);
    assert_true(strstr(screen, "apex 64") && strstr(screen, "lands at 40") &&
                strstr(screen, "... hop"));
    game_type(game, "8");
    game_screen(game);
    game_type(game, "<,");
    assert_has(game_screen(game), "-A- classic 39.00");
    assert_has(game_screen(game), "tick  3:");
    game_type(game, "v");
    assert_has(game_screen(game), "gap 11c  ");
}

TEST(the_cursor_reaches_the_end_of_the_longest_curve)
{
    Game *game = game_in_lab();
    game_type(game, "f6f8");
    for (int i = 0; i < 14; i++) {
        game_screen(game);
        game_type(game, ">");
    }
    assert_has(game_screen(game), "tick 121:");
}

TEST(leaving_the_lab_prints_the_tuning_as_it_is_then_if_it_was_changed)
{
    Game *game = game_in_lab();
    game_type(game, "\x1b");
    assert_int_equal(game->profile.parting.length, 0);
    lab_open(&game->scenes, &game->setup, &game->profile.parting, NULL);
    game_type(game, "e\x1bgdistance=46\r\x1b");
    game_screen(game);
    assert_has(buffer_text(&game->profile.parting), "run_speed: 1\n");
}

TEST(help_opens_in_every_view_of_the_lab)
{
    static const char *const ways_in[] = {"", "v", "v", "\t", "e"};
    Game *game = game_in_lab();
    for (int i = 0; i < COUNT_OF(ways_in); i++) {
        game_type(game, text_of("%s?", ways_in[i]));
        assert_has(game_screen(game), "The lab's keys");
        game_type(game, "?");
        assert_lacks(game_screen(game), "The lab's keys");
    }
}
