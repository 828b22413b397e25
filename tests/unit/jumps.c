#include "core/step.h"
#include "support/worlds.h"

static int ticks_to_land(World *world)
{
    const int start = world->tick;
    do
        world_step(world, (Actions){.held = HOLD_JUMP});
    while (!world->hero.body.grounded && world->tick - start < 20000);
    return world->tick - start;
}

TEST(the_first_eight_presets_match_their_table_tick_by_tick)
{
    int rows = 0;
    World world = plain_world("");
    Lines lines = lines_of(span_of(read_file(source_path("tests/data/physics/jumps.tsv"))));
    for (lines_next(&lines); lines_next(&lines); rows++) {
        const Span preset = span_word(&lines.line);
        int tick = 0;
        double height = 0;
        assert_true(span_whole(span_word(&lines.line), 1, 999, &tick) &&
                    span_number(lines.line, &height));
        if (tick == 1) {
            assert_int_equal(world_state(&world), STATE_GROUND);
            world = plain_world(text_of("physics: %.*s", SPAN_SHOWN(preset)));
        } else {
            assert_int_equal(world_state(&world), STATE_AIR);
        }
        world_step(&world, (Actions){.held = tick == 1 ? HOLD_JUMP : 0});
        assert_near(9 - world.hero.body.at.y, height, 0.01);
    }
    assert_int_equal(rows, 449);
}

TEST(arc_reaches_any_height_in_any_even_time)
{
    static const float heights[] = {1, 7.5F, 48, 133, 500, 1024};
    World start = plain_world("physics: arc");
    for (int i = 0; i < COUNT_OF(heights); i++) {
        for (int ticks = 2; ticks <= 1200; ticks += ticks < 80 ? 2 : 56) {
            World world = start;
            play(&world, text_of("set jump_height=%g, set jump_ticks=%d", heights[i], ticks));
            World again = world;
            assert_near(9 - highest_y(&world, text_of("%d jump", ticks / 2)), heights[i], 0.01);
            if (world.tuning.jump_speed >
                1.0F / 32) /* slower, and the last tick is within the slack */
                assert_int_equal(ticks_to_land(&again), ticks + 1);
        }
    }
}

TEST(a_thousand_timed_jumps_do_not_drift)
{
    World world = plain_world("physics: timed");
    for (int jump = 0; jump < 1000; jump++) {
        assert_int_equal(ticks_to_land(&world), 121);
        assert_true(world.hero.body.at.y == 9);
        world_step(&world, (Actions){0});
    }
}

TEST(a_planet_changes_g_and_keeps_the_launch)
{
    static const NamedValue apexes[] = {
        {"moon", 476.2F}, {"mars", 208.7F}, {"Jupiter", 32.35F}, {"9.80665", 79.76F}};
    for (int i = 0; i < COUNT_OF(apexes); i++) {
        World world = plain_world(text_of("physics: timed\nplanet: %s", apexes[i].name));
        assert_near(9 - highest_y(&world, "800 jump"), apexes[i].value, 0.06);
    }
}

TEST(a_jump_needs_a_new_press_and_up_is_one)
{
    World world = plain_world("physics: classic");
    play(&world, "29 jump");
    assert_false(play(&world, "30 jump") & DID_JUMP);
    assert_true(play(&world, "1 up") & DID_JUMP);
}

TEST(air_jumps_are_counted_and_the_ground_refills_them)
{
    World world = plain_world("physics: classic\nair_jumps: 2");
    for (int round = 0; round < 2; round++) {
        for (int jump = 0; jump < 4; jump++)
            assert_int_equal(!!(play(&world, "1 jump, 5 -") & DID_JUMP), jump < 3);
        play(&world, "100 -");
    }
}

TEST(without_air_control_vx_is_kept)
{
    World world = plain_world("physics: arc\nair_control: off");
    play(&world, "20 right, 1 right jump, 20 left");
    assert_near(world.hero.body.speed.x, 3, 0);
}

TEST(each_preset_falls_off_a_ledge_in_its_own_way)
{
    static const NamedValue speeds[] = {{"triangle", 4}, {"stepped", 2}, {"classic", 7}};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        World world = world_from(text_of("physics: %s\n@\n\n\n\n\n\n.\n", speeds[i].name));
        play(&world, "7 -");
        assert_near(world.hero.body.speed.y, speeds[i].value, 0);
    }
}

TEST(a_ceiling_starts_the_trapeziums_hover)
{
    World world = world_from("physics: trapezium\n###\n\n @\n###\n");
    play(&world, "5 jump, 12 -");
    assert_near(world.hero.body.at.y, CELL_HEIGHT + CLEAR_Y, 0);
    play(&world, "1 -");
    assert_near(world.hero.body.speed.y, 4, 0);
}

TEST(the_modern_jump_is_about_56_units_and_44_ticks)
{
    World world = plain_world("");
    World again = world;
    assert_near(9 - highest_y(&world, "60 jump"), 56, 1);
    assert_near(ticks_to_land(&again), 44, 2);
}
