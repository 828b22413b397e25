/* Paths of many legs, what they carry, letters as markers, the bird, and gems as a goal. */
#include "core/bird.h"
#include "core/rings.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "support/stage.h"

static Spot spot_at(const World *world, int mover, int tick)
{
    return spot_of(mover_centre(&world->map->movers[mover], tick));
}

#define assert_spot(spot, wanted_col, wanted_row) \
    assert_true(spot_equal(spot, (Spot){wanted_col, wanted_row}))

static const char *first_fault(const char *map)
{
    Level level;
    Faults faults = {0};
    assert_false(level_parse(&level, span_of(map), &faults));
    const char *told = text_of("%d:%d: %s", faults.list[0].line, faults.list[0].column,
                               faults.list[0].message.text);
    faults_free(&faults);
    level_free(&level);
    return told;
}

TEST(a_path_takes_each_nearest_stop_once_waits_and_comes_back_the_same_way)
{
    const World world =
        world_from("1: ring to 2 in 10 wait 5 to 2 in 20\n\n1   2\n\n        2\n@ E\n###\n");
    assert_spot(spot_at(&world, 0, 10), 4, 0);
    assert_spot(spot_at(&world, 0, 15), 4, 0);
    assert_spot(spot_at(&world, 0, 25), 6, 1);
    assert_spot(spot_at(&world, 0, 35), 8, 2);
    assert_spot(spot_at(&world, 0, 55), 4, 0);
    assert_spot(spot_at(&world, 0, 70), 0, 0);
}

TEST(a_path_that_ends_at_its_own_marker_goes_round_and_carries_rings_and_harm_with_it)
{
    World world =
        world_from("1: platform to 2 in 20 to 3 in 20 to 1 in 20\n4: ring on 1\n5: urchin on 1\n\n"
                   "4\n11  5   2\n\n        3\n@ E\n###\n");
    assert_spot(spot_at(&world, 1, 50), 4, 2);
    for (int tick = 0; tick < 200; tick += 7) {
        const Spot carrier = spot_at(&world, 1, tick);
        assert_spot(spot_at(&world, 1, tick + 60), carrier.col, carrier.row);
        assert_spot(spot_at(&world, 0, tick), carrier.col, carrier.row - 1);
        assert_spot(spot_at(&world, 2, tick), carrier.col + 4, carrier.row);
    }
    world = world_from(
        "1: ring to 2 in 60\n5: urchin on 1\n\n  2       1\n  @       5  E\n##############\n");
    play(&world, "59 -");
    assert_int_equal(world.deaths, 1);
}

TEST(a_map_may_have_hundreds_of_markers_in_any_script_and_their_case_matters)
{
    enum { COUNT = 200, FIRST = 0x100 };
    Buffer header = {0};
    Buffer row = {0};
    for (int i = 0; i < COUNT; i++) {
        buffer_printf(&header, "%s: sign %d\n", marker_symbol_text((uint32_t)(FIRST + i)).text, i);
        buffer_add_code(&row, (uint32_t)(FIRST + i));
    }
    const Level *level = level_from(text_of("%sa: sign small\nA: sign large\n\n%saA\n@ E\n###\n",
                                            keep_text(&header), keep_text(&row)));
    assert_string_equal(level_sign_near(level, (Spot){137, 0}), "137");
    assert_string_equal(level_sign_near(level, (Spot){COUNT, 0}), "small");
    assert_string_equal(level_sign_near(level, (Spot){COUNT + 1, 0}), "large");
}

TEST(every_leg_and_rider_counts_in_the_revision_and_a_lettered_sign_does_not)
{
    static const char *const lines[] = {
        "ring to 2 in 30",        "ring to 2 in 30 wait 5",       "ring to 2 in 30 wait 6",
        "bird to 2 in 30 wait 5", "bird to 2 in 30 perch wait 5", "bird shake to 2 in 30 wait 5"};
    const char *grid = "\n\n1 2\n@ E\n###\n";
    for (int i = 0; i < COUNT_OF(lines); i++)
        for (int k = 0; k < i; k++)
            assert_true(level_from(text_of("1: %s%s", lines[i], grid))->revision !=
                        level_from(text_of("1: %s%s", lines[k], grid))->revision);
    assert_true(level_from("a: sign Hello\n\n@aE\n###\n")->revision ==
                level_from("@ E\n###\n")->revision);
}

TEST(a_faulty_path_or_rider_names_its_place_and_its_cause)
{
    static const char *const cases[][2] = {
        {"1: ring to 2 in 9 to\n\n1 2\n@ E", "1:4: expected 'ring to DIGIT in TICKS'"},
        {"1: ring to 2 in 9 to 3 in 9\n\n1 2\n@ E",
         "1:1: marker 1 moves to 3, which is not in the grid"},
        {"1: ring to 2 in 9 to 3 in 1\n\n1 2    3\n@ E", "3:3: this moves faster"},
        {"1: ring on 2\n\n1 2\n@ E", "1:1: marker 1 rides on 2, but no 2"},
        {"1: ring on 1\n\n1\n@ E", "1:1: marker 1 rides on 1, but no 1"},
        {"1: bird to 2 in 9\n\n1 2 1\n@ E", "3:5: a second bird"},
        {"goal: bird\n\n@", "3:1: the goal is the bird, and there is none"},
        {"goal: bird\n1: bird to 2 in 9\n\n1 2\n@",
         "4:1: the goal is to hook the bird, who has no ring"},
        {"o: sign Hello\n\n@ E", "1:1: 'o' is a tile (ring)"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(first_fault(cases[i][0]), cases[i][1]);
}

static const char flight[] = "physics: acrobat\ngoal: bird\n"
                             "1: bird to 2 in 100 perch shake to 3 in 60\n4: ring on 1\n\n"
                             "     1                   2          3\n"
                             "      4\n\n\n\n\n"
                             "   @                    C\n"
                             "########################################\n";

TEST(the_bird_waits_to_be_hooked_carries_the_player_to_her_perch_and_is_there_after_a_death)
{
    World world = world_from(flight);
    play(&world, "100 -");
    assert_int_equal(world.flight.ticks, 0);
    play(&world, "1 rope, 40 up, 200 -");
    assert_true(world.hero.rope.held && world.flight.is_perched);
    assert_int_equal(world.flight.ticks, 100);
    assert_int_equal(world.checkpoint, 0);
    play(&world, "1 checkpoint, 40 -, 1 rope, 20 -");
    assert_true(world.flight.ticks > 100);
    play(&world, "1 checkpoint, 40 -");
    assert_true(world.flight.is_perched);
    assert_int_equal(world.flight.ticks, 100);
}

TEST(she_shakes_the_rope_off_and_is_caught_only_at_her_last_perch)
{
    World world = world_from(flight);
    world.checkpoint = 0;
    world_respawn(&world);
    play(&world, "1 rope, 20 -");
    assert_true(bird_shakes_in(&world, 0) && !world.hero.rope.held &&
                !rings_mover_holds(&world, &world.hero, 1));
    play(&world, "1 rope, 100 -");
    assert_false(world.won);
    play(&world, "10 right, 1 rope, 20 -");
    assert_true(world.won);
}

TEST(she_starts_at_her_digit_even_if_her_last_perch_is_nearer)
{
    World world = world_from("physics: acrobat\ngoal: bird\n1: bird to 2 in 100\n3: ring on 1\n\n"
                             " 2                                  1\n"
                             "                                    3\n\n\n@\n###\n");
    play(&world, "1 rope, 30 -");
    assert_true(!world.won && world.flight.ticks == 0);
}

TEST(her_back_is_jumped_up_through_stood_on_and_dropped_from)
{
    World world = world_from("physics: acrobat\n1: bird to 2 in 100\n3: platform on 1\n\n1      "
                             "2\n\n 3333\n  @    E\n########\n");
    const float floor = world.hero.body.at.y;
    play(&world, "30 jump, 40 -");
    assert_true(world.hero.body.grounded && world.hero.body.at.y < floor);
    play(&world, "30 down");
    assert_true(world.hero.body.grounded && world.hero.body.at.y == floor);
}

TEST(an_exit_is_shut_until_every_gem_is_held_and_the_edge_points_to_what_is_left)
{
    Stage *stage = stage_open(
        text_of("goal: gems\nphysics: acrobat\n\n@  E%60s\n%s\n", "*",
                "######################################################################"),
        40, 12, full_look(DEPTH_NONE, 1));
    assert_has(stage_text(stage), "-*)");
    stage_play(stage, "215 right");
    assert_false(stage->playback.world.won);
    assert_int_equal(stage->playback.world.gem_count, 1);
    assert_has(stage_text(stage), "(E-");
    stage_play(stage, "240 left");
    assert_true(stage->playback.world.won);
}
