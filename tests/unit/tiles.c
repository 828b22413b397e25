#include "core/crumble.h"
#include "support/worlds.h"

TEST(a_body_at_rest_keeps_its_bits)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        World world = world_from(text_of("physics: %s\n.\n  @\n###\n", preset_names[preset]));
        assert_int_equal(play(&world, "500 -"), 0);
        assert_true(vec_equal(world.hero.body.at, (Vec){20, 25}) &&
                    vec_equal(world.hero.body.speed, (Vec){0, 0}));
    }
}

TEST(ceilings_walls_and_the_maps_sides_stop_the_body_one_unit_short)
{
    World world = world_from("####\n\n @ %\n####\n");
    assert_near(highest_y(&world, "60 jump") - BODY_HALF_HEIGHT, CELL_HEIGHT + 1, 0);
    play(&world, "30 right");
    assert_near(world.hero.body.at.x + BODY_HALF_WIDTH, 3 * CELL_WIDTH - 1, 0);
    play(&world, "30 left");
    assert_near(world.hero.body.at.x - BODY_HALF_WIDTH, 1, 0);
}

TEST(y_moves_before_x)
{
    World world = world_from("physics: classic\n@\n #\n\n.\n");
    world.hero.body = (Body){.at = {4, 8}, .speed = {3, 3}, .facing = 1};
    play(&world, "1 right");
    assert_true(vec_equal(world.hero.body.at, (Vec){5, 12}));
}

TEST(nothing_is_passed_through_at_any_speed)
{
    const char *fast = "run_speed: 256\nground_accel: 256\n";
    World world = world_from(text_of("%s@    *     #    .\n#################\n", fast));
    assert_true(play(&world, "1 right") & DID_GEM);
    assert_near(world.hero.body.at.x, 11 * CELL_WIDTH - CLEAR_X, 0);
    world = world_from(text_of("%s@    ^          .\n#################\n", fast));
    assert_true(play(&world, "1 right") & DID_DIE);
}

TEST(a_hazard_needs_the_centre_and_a_prize_only_a_touch)
{
    World world = world_from("*@^\n###\n");
    world.hero.body.at.x = 15.5F;
    world.tuning.run_speed = 0.25F;
    assert_false(play(&world, "1 right") & DID_DIE);
    assert_true(play(&world, "1 right") & DID_DIE);
    play(&world, "30 -");
    assert_false(play(&world, "8 left") & DID_GEM);
    assert_true(play(&world, "1 left") & DID_GEM);
}

TEST(a_platform_is_solid_only_from_above_and_down_drops_through)
{
    World world = world_from(".\n===\n\n @\n###\n");
    play(&world, "60 jump");
    assert_near(world.hero.body.at.y, 9, 0);
    play(&world, "3 down, 40 -");
    assert_near(world.hero.body.at.y, 57, 0);
}

TEST(a_ladder_centres_the_body_and_goes_through_a_floor)
{
    World world = world_from(".\n#H#\n H\n@H\n###\n");
    play(&world, "6 right, 5 up");
    assert_int_equal(world_state(&world), STATE_LADDER);
    assert_near(world.hero.body.at.x, 12, 0);
    assert_false(play(&world, "60 up") & DID_JUMP);
    assert_true(world.hero.body.at.y == 9 && world_state(&world) == STATE_GROUND);
    play(&world, "60 down");
    assert_true(world.hero.body.at.y == 57 && world_state(&world) == STATE_GROUND);
}

TEST(one_tick_of_down_drops_and_a_ladders_hole_bears_the_body_under_every_preset)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        World world = world_from(text_of("physics: %s\n@\n=\n\n#\n", preset_names[preset]));
        play(&world, "1 down, 60 -");
        assert_near(world.hero.body.at.y, 41, 0);
        world = world_from(
            text_of("physics: %s\nrun_speed: 0.1\n@H.\n#H#\n H\n###\n", preset_names[preset]));
        play(&world, "200 right");
        assert_near(world.hero.body.at.y, 9, 0);
    }
}

TEST(no_fall_is_too_fast_for_a_spring)
{
    for (int rows = 1; rows < 60; rows++) {
        World world = world_from("physics: classic\n@\nS\n^\n#\n");
        world.hero.body = (Body){.at = {4, (float)(-rows * CELL_HEIGHT)}, .facing = 1};
        assert_int_equal(play(&world, "90 -") & (DID_SPRING | DID_DIE), DID_SPRING);
    }
}

TEST(each_goal_is_won_in_its_own_way)
{
    static const NamedValue wins[] = {
        {"@ E.", 1}, {"goal: edge\n@  .", 1}, {"goal: none\n@ E.", 0}};
    for (int i = 0; i < COUNT_OF(wins); i++) {
        World world = world_from(text_of("%s\n####\n", wins[i].name));
        play(&world, "60 right");
        assert_int_equal(world.won, wins[i].value);
    }
}

TEST(a_fall_kills_and_the_body_returns_to_a_checkpoint_that_it_jumped_over)
{
    World world = world_from(".\n\n\n\n@    C         .\n#######\n");
    while (!world.dead_ticks)
        play(&world, "1 right jump");
    assert_true(play(&world, "30 -") & DID_RESPAWN);
    assert_true(vec_equal(world.hero.body.at, spot_rest((Spot){5, 4})));
    assert_int_equal(world.deaths, 1);
}

TEST(with_no_harm_nothing_kills)
{
    World world = world_from("harm: off\n@ ^ u      .\n######\n");
    assert_false(play(&world, "400 right") & DID_DIE);
}

TEST(a_spring_throws_higher_than_a_jump_under_every_preset)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        World jumper = plain_world(text_of("physics: %s", preset_names[preset]));
        World world = world_from(text_of("physics: %s\n@S\n##\n", preset_names[preset]));
        assert_true(highest_y(&world, "200 right") < highest_y(&jumper, "200 jump") - CELL_HEIGHT);
    }
}

TEST(a_crumbling_block_falls_and_grows_back)
{
    World world = world_from("@\n+\n\n\n#\n");
    play(&world, text_of("%d -", SLAB_SHAKE_TICKS - 1));
    assert_true(world.hero.body.grounded);
    play(&world, "5 -");
    assert_false(world.hero.body.grounded);
    play(&world, text_of("%d -", SLAB_RETURN_TICKS));
    assert_near(highest_y(&world, "30 jump"), 2 * CELL_HEIGHT + CLEAR_Y, 0);
}

TEST(ice_is_slow_to_stop_on)
{
    World world = world_from("@\n~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n");
    play(&world, "70 right, 20 -");
    assert_near(world.hero.body.speed.x, 2.5 - 20 * 0.06, 0.001);
}

TEST(each_key_opens_one_door)
{
    World world = world_from("    D  D\n@ K D  D .\n##########\n");
    assert_true(play(&world, "60 right") & DID_DOOR);
    assert_near(world.hero.body.at.x, 7 * CELL_WIDTH - CLEAR_X, 0);
    assert_int_equal(world.keys_in_hand, 0);
}

TEST(a_moving_platform_carries_pushes_and_crushes)
{
    World world = world_from("1: platform to 2 in 64\n        2\n\n @\n111         .\n\n.\n");
    play(&world, "64 -");
    assert_true(vec_equal(world.hero.body.at, (Vec){12 + 64, 41 - 48}) && world.hero.body.grounded);

    world = world_from("1: platform to 2 in 40\n1 @  2#\n#######\n");
    play(&world, "20 -");
    assert_near(world.hero.body.at.x, 8 + 20 + CLEAR_X, 0);
    assert_true(play(&world, "20 -") & DID_DIE);
}

TEST(a_beetle_can_be_stomped_and_an_urchin_cannot)
{
    World world = world_from("@\n\n\nb\n#\n");
    assert_int_equal(play(&world, "200 -") & (DID_STOMP | DID_DIE), DID_STOMP);
    world = world_from("@\n\n\nu\n#\n");
    assert_int_equal(play(&world, "40 -") & (DID_STOMP | DID_DIE), DID_DIE);
    world = world_from("@        b\n##########\n");
    assert_true(play(&world, "30 right") & DID_DIE);
}
