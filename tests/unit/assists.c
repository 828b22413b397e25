#include "support/worlds.h"

static const char ledge[] = " @\n###\n\n\n\n\n\n\n\n\n\n\n                    .\n";

static bool jumps_after_leaving(const char *header, int ticks)
{
    World world = world_from(text_of("%s\n%s", header, ledge));
    while (world.hero.body.grounded)
        play(&world, "1 right");
    return play(&world, text_of("%d right, 1 jump", ticks - 1)) & DID_JUMP;
}

TEST(a_jump_works_for_six_ticks_after_a_ledge)
{
    assert_true(jumps_after_leaving("", 6));
    assert_false(jumps_after_leaving("", 7));
    assert_false(jumps_after_leaving("physics: arc", 1));
}

static bool jumps_if_pressed_early(const char *header, int ticks)
{
    World world = world_from(text_of("%s\n@\n\n\n\n#\n", header));
    World faller = world;
    while (!faller.hero.body.grounded)
        play(&faller, "1 -");
    return play(&world, text_of("%d -, 20 jump", faller.tick - ticks)) & DID_JUMP;
}

TEST(a_jump_is_remembered_for_six_ticks_before_landing)
{
    assert_true(jumps_if_pressed_early("", 6));
    assert_false(jumps_if_pressed_early("", 7));
    assert_false(jumps_if_pressed_early("physics: arc", 1));
}

TEST(letting_go_halves_the_rise_once_and_only_while_rising)
{
    World world = plain_world("");
    play(&world, "3 jump");
    const float rising = world.hero.body.speed.y;
    play(&world, "2 -");
    assert_near(world.hero.body.speed.y, rising / 2 + 2 * world.tuning.gravity, 0.001);

    World held = plain_world("");
    World late = held;
    play(&held, "35 jump");
    play(&late, "25 jump, 10 -");
    assert_true(vec_equal(held.hero.body.at, late.hero.body.at));
}

TEST(gravity_is_halved_near_the_apex_and_nowhere_else)
{
    World world = plain_world("");
    int light_ticks = 0;
    play(&world, "1 jump");
    for (int tick = 0; tick < 40; tick++) {
        const float before = world.hero.body.speed.y;
        const bool near = fabsf(before) < world.tuning.apex_speed;
        play(&world, "1 jump");
        assert_near(world.hero.body.speed.y - before, world.tuning.gravity * (near ? 0.5 : 1),
                    0.0001);
        light_ticks += near;
    }
    assert_in_range(light_ticks, 10, 14);
}

TEST(a_fall_stops_gaining_at_eight)
{
    World world = world_from(ledge);
    play(&world, "38 right");
    assert_near(world.hero.body.speed.y, 8, 0);
}

static bool slides_round(float overlap)
{
    World world = world_from("#   \n\n  @\n####\n");
    world.hero.body.at.x = CELL_WIDTH + CLEAR_X - overlap;
    return highest_y(&world, "30 jump") < CELL_HEIGHT;
}

TEST(a_jump_slides_three_units_round_a_corner)
{
    assert_true(slides_round(3));
    assert_false(slides_round(3.1F));
}

static bool steps_up(float short_by)
{
    World world = world_from("gravity: 0.000001\n@\n  ####\n");
    world.hero.body = (Body){.at = {12, 9 + short_by - 0.001F}, .facing = 1};
    play(&world, "8 right");
    return world.hero.body.at.x > 16;
}

TEST(the_body_steps_four_units_on_to_a_ledge)
{
    assert_true(steps_up(4));
    assert_false(steps_up(4.1F));
}

static World beside_wall(char wall)
{
    Buffer text = {0};
    for (int row = 0; row < 20; row++)
        buffer_printf(&text, "     %c%c\n", row ? ' ' : '@', wall);
    return world_from(keep_text(&text));
}

TEST(rock_can_be_slid_down_and_jumped_off)
{
    World world = beside_wall('#');
    play(&world, "20 right");
    assert_near(world.hero.body.speed.y, world.tuning.wall_slide_speed, 0);
    assert_true(play(&world, "3 right jump") & DID_WALL_JUMP);
    assert_near(world.hero.body.speed.x, -2.5, 0);

    World further = beside_wall('#');
    further.hero.body.at.x = 6 * CELL_WIDTH - CLEAR_X - 2.1F;
    assert_false(play(&further, "1 jump") & DID_JUMP);
    further.hero.body.at.x += 0.2F;
    assert_true(play(&further, "1 -") & DID_JUMP);
}

TEST(slick_rock_and_the_maps_sides_give_no_grip)
{
    World worlds[] = {beside_wall('%'), beside_wall(' ')};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        assert_false(play(&worlds[i], "20 right, 3 right jump") & DID_JUMP);
        assert_true(worlds[i].hero.body.speed.y > 5);
    }
}

TEST(a_run_takes_six_ticks_to_reach_its_speed)
{
    World world = plain_world("");
    play(&world, "5 right");
    assert_true(world.hero.body.speed.x < 2.5F);
    play(&world, "1 right");
    assert_near(world.hero.body.speed.x, 2.5, 0);
}
