#include "core/rope/rope.h"
#include "core/step.h"
#include "support/worlds.h"

static const Vec pivot = {1000, -2000};

/* At rest in the open sky, hooked at `pivot`. */
static World hanging(const char *header, Vec offset)
{
    World world = plain_world(header);
    world.hero.body = (Body){.at = vec_add(pivot, offset), .facing = 1};
    assert_true(
        rope_take_hold(&world, &world.hero, (Anchor){pivot, spot_of(pivot), NO_MOVER}, false));
    return world;
}

static double period_of(World world)
{
    double crossings[3];
    for (int count = 0; count < 3;) {
        const float before = world.hero.body.at.x - pivot.x;
        world_step(&world, (Actions){0});
        const float after = world.hero.body.at.x - pivot.x;
        if (before * after < 0)
            crossings[count++] = (double)world.tick - after / (after - before);
    }
    return crossings[2] - crossings[0];
}

TEST(the_classic_swing_matches_its_table)
{
    int rows = 0;
    World world = {0};
    Lines lines = lines_of(span_of(read_file(source_path("tests/data/physics/swing.tsv"))));
    for (lines_next(&lines); lines_next(&lines); rows++) {
        const Span held = span_word(&lines.line);
        int tick = 0;
        double x = 0;
        double y = 0;
        assert_true(span_whole(span_word(&lines.line), 1, 999, &tick) &&
                    span_number(span_word(&lines.line), &x) && span_number(lines.line, &y));
        if (tick == 1)
            world = hanging("physics: classic", (Vec){-96, 72});
        play(&world, text_of("%d %.*s", tick - world.tick, SPAN_SHOWN(held)));
        assert_near(world.hero.body.at.x - pivot.x, x, 0.05);
        assert_near(world.hero.body.at.y - pivot.y, y, 0.05);
    }
    assert_int_equal(rows, 87);
}

TEST(the_classic_period_ignores_length_and_holding_right_settles)
{
    assert_near(period_of(hanging("physics: classic", (Vec){2, 40})), 106.5, 0.2);
    assert_near(period_of(hanging("physics: classic", (Vec){20, 400})), 106.5, 0.2);
    World world = hanging("physics: classic", (Vec){0, 100});
    play(&world, "3000 right");
    assert_near(world.hero.rope.angle + 90, 23.58, 0.01);
}

TEST(pumping_takes_the_classic_rope_over_the_top)
{
    World world = hanging("physics: classic", (Vec){0, 100});
    while (world.tick < 2000 && world.hero.body.at.y > pivot.y - 99)
        play(&world, world.hero.rope.spin >= 0 ? "1 right" : "1 left");
    assert_true(world.tick < 2000);
}

TEST(the_classic_rope_stops_at_a_wall_or_bounces)
{
    for (int bounce = 0; bounce <= 1; bounce++) {
        World world = world_from(
            text_of("physics: classic\nrope_bounce: %d\n.\n\n\n@\n\n\n\n            .\n", bounce));
        play(&world, "1 rope=90,0");
        while (world.hero.body.at.x < 13 * CELL_WIDTH - CLEAR_X)
            play(&world, "1 -");
        assert_true(bounce ? world.hero.rope.spin < -1 : world.hero.rope.spin == 0);
    }
}

TEST(jumping_off_the_classic_rope_keeps_vx)
{
    World world = hanging("physics: classic", (Vec){-96, 72});
    play(&world, "25 -");
    const float vx = world.hero.body.speed.x;
    play(&world, "1 jump");
    assert_true(vec_equal(world.hero.body.speed, (Vec){vx, -14}) &&
                world_state(&world) == STATE_AIR);
}

TEST(both_ropes_reel_in_from_the_ground_and_swing_clear)
{
    static const char *const headers[] = {"physics: classic", "physics: modern\nhook: anywhere"};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        World world = plain_world(headers[i]);
        play(&world, "1 rope=556,-90, 25 -");
        assert_false(play(&world, "40 -") & DID_LAND);
        assert_true(world.hero.body.at.x > 556 && world_state(&world) == STATE_SWING);
    }
}

TEST(four_times_the_modern_rope_has_twice_the_period)
{
    assert_near(period_of(hanging("", (Vec){12, 128})) / period_of(hanging("", (Vec){3, 32})), 2,
                0.02);
}

TEST(the_modern_rope_goes_slack_instead_of_pushing)
{
    World world = hanging("", (Vec){10, -80});
    play(&world, "20 -");
    assert_near(world.hero.body.at.x - pivot.x, 10, 0.001);
    assert_true(world.hero.body.at.y > pivot.y - 30);
}

TEST(climbing_speeds_the_modern_swing_up_and_one_held_key_builds_it)
{
    World left_alone = hanging("", (Vec){-96, 72});
    play(&left_alone, "25 -");
    World climber = left_alone;
    play(&left_alone, "12 -");
    play(&climber, "12 up");
    assert_true(climber.hero.body.speed.x > left_alone.hero.body.speed.x * 1.05F);

    World pumper = hanging("", (Vec){0, 100});
    assert_true(highest_y(&pumper, "600 right") < pivot.y + 30);
}

TEST(a_fling_keeps_its_speed_until_it_is_steered_against)
{
    World world = hanging("", (Vec){-120, 10});
    play(&world, "42 -");
    const Vec swing = world.hero.body.speed;
    play(&world, "1 jump");
    assert_true(swing.x > 5 && world.hero.body.speed.y < swing.y - 4);
    play(&world, "20 -, 20 right");
    assert_near(world.hero.body.speed.x, swing.x, 0);
    play(&world, "1 left, 10 -");
    assert_true(world.hero.body.speed.x < swing.x - 2);
}

static const char rings[] = "##################################\n"
                            "\n"
                            "o            o           o\n"
                            "\n\n\n\n"
                            "     @\n"
                            "######\n\n\n\n\n\n.\n";

TEST(the_key_throws_a_flying_hook_at_the_ring_ahead_and_then_the_next)
{
    World world = world_from(rings);
    play(&world, "3 rope");
    assert_true(world.hero.hook.flying && !world.hero.rope.held);
    play(&world, "2 rope");
    assert_int_equal(world.hero.rope.anchor.spot.col, 13);
    play(&world, "40 -, 1 rope, 8 -");
    assert_int_equal(world.hero.rope.anchor.spot.col, 25);
    assert_false(play(&world, "1 rope, 20 -, 1 rope, 20 -") & DID_LET_GO);
}

TEST(the_body_keeps_its_momentum_when_the_hook_takes_hold)
{
    World world = world_from(
        "hook: anywhere\nhook_speed: 1024\n@\n\n\n\n\n                              .\n");
    world.hero.body.speed.x = 2.5F;
    play(&world, "1 right rope=6,-100, 1 -");
    assert_near(world.hero.body.speed.x, 2.5, 0.1);
}

TEST(the_hook_rule_says_what_holds)
{
    static const struct {
        const char *rule;
        char tile;
        bool holds;
    } cases[] = {{"solid", '#', true},  {"solid", '%', false},  {"solid", '~', false},
                 {"solid", ' ', false}, {"rings", '#', false},  {"rings", 'o', true},
                 {"none", 'o', false},  {"anywhere", ' ', true}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        World world = world_from(text_of("hook: %s\n.     %c       .\n\n\n\n@\n#########\n",
                                         cases[i / 2].rule, cases[i / 2].tile));
        play(&world, i % 2 ? "10 rope" : "10 rope=52,8");
        assert_int_equal(world.hero.rope.held, cases[i / 2].holds);
    }
}

TEST(the_rope_drops_when_its_anchor_crumbles)
{
    World world = world_from("   +\n\n\n\n@\n#######\n");
    assert_true(play(&world, "10 rope") & DID_HOOK);
    assert_true(play(&world, "60 -") & DID_LET_GO);
}

TEST(a_ring_that_leaves_the_body_behind_never_snatches_it)
{
    World world = world_from("1: ring to 2 in 120\n.1\n\n.@\n===\n\n\n\n\n\n\n\n\n\n\n.2\n###\n");
    play(&world, "1 rope, 110 -");
    for (int tick = 0; tick < 20; tick++) {
        const Vec before = world.hero.body.at;
        play(&world, "1 down");
        assert_true(vec_distance(before, world.hero.body.at) < CELL_HEIGHT);
    }
}

TEST(the_rope_bends_round_a_corner_and_unwinds_on_the_way_back)
{
    World world = world_from("                o\n\n\n                 %\n@\n\n\n\n\n\n             "
                             "                       .\n");
    play(&world, "set rope_reach=200, 1 rope");
    while (world.hero.rope.bend_count == 0 && world.tick < 200)
        play(&world, "1 -");
    assert_true(vec_equal(world.hero.rope.bends[0].at, spot_corner((Spot){17, 3})) ||
                vec_equal(world.hero.rope.bends[0].at, spot_corner((Spot){17, 4})));
    while (world.hero.body.at.x > 120 && world.tick < 400)
        play(&world, "1 -");
    assert_true(world.hero.rope.held && world.hero.rope.bend_count == 0 && world.tick < 400);
}
