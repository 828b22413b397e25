/* The rope that rewards timing. */
#include "core/rope/aim.h"
#include "core/rope/release.h"
#include "support/worlds.h"

#define ACROBAT "physics: acrobat\ngoal: none\n"
#define LEDGE ".            o                     .\n\n\n\n\n@\n##\n\n\n\n\n\n\n\n.\n"

static World swinging(const char *map)
{
    World world = world_from(map);
    play(&world, "8 right, 1 right rope");
    while (!world.hero.rope.held)
        assert_true(play(&world, "1 right") != DID_MISS && world.tick < 40);
    return world;
}

static Vec speed_on_letting_go(World world)
{
    assert_true(world_step(&world, (Actions){.held = HOLD_JUMP}) & DID_LET_GO);
    return world.hero.body.speed;
}

TEST(a_throw_and_an_instant_release_is_a_free_jump_only_under_modern)
{
    const World acrobat = swinging(ACROBAT LEDGE);
    assert_true(speed_on_letting_go(swinging("goal: none\n" LEDGE)).y < -4);
    assert_near(speed_on_letting_go(acrobat).y, acrobat.hero.body.speed.y, 0.01);
    assert_true(speed_on_letting_go(acrobat).x < acrobat.hero.body.speed.x);
}

TEST(the_boost_grows_with_the_sweep_and_is_whole_at_fifty_degrees)
{
    World world = swinging(ACROBAT "clean_boost: 1\n" LEDGE);
    const float whole = tuning_jump_speed(&world.tuning) * world.tuning.rope_jump;
    for (float last = 0; world.hero.rope.swept < 70; play(&world, "1 right")) {
        const float lift = world.hero.body.speed.y - speed_on_letting_go(world).y;
        assert_true(lift >= last - 0.001F &&
                    (world.hero.rope.swept >= 50) == (lift > whole - 0.001F));
        last = lift;
    }
}

TEST(a_clean_release_has_a_window_of_twelve_ticks_or_more_and_gives_fifteen_percent)
{
    for (int speed = 1; speed <= 8; speed++) {
        World world = swinging(ACROBAT LEDGE);
        world.hero.body.speed = (Vec){(float)speed / 2, (float)speed};
        while (!release_is_clean(&world, &world.hero))
            assert_true(!(play(&world, "1 right") & DID_LET_GO) && world.tick < 120);
        assert_true(world.hero.body.speed.y < 0 &&
                    world.hero.body.at.x > world.hero.rope.anchor.at.x);
        assert_near(speed_on_letting_go(world).x, 1.15 * world.hero.body.speed.x, 0.001);
        for (int tick = 0; tick < 12; tick++, play(&world, "1 right"))
            assert_true(play(&(World[]){world}[0], "1 jump") & DID_CLEAN_RELEASE);
        while (release_is_clean(&world, &world.hero))
            play(&world, "1 -");
        assert_false(play(&world, "1 jump") & DID_CLEAN_RELEASE);
    }
}

/* The ticks to cross a long row of rings. A careful player is up to 100 ms late on each release. */
static int cross_rings(int gap, bool careful, Dice *dice)
{
    enum { COLS = 400 };
    Buffer map = {0};
    buffer_puts(&map, "physics: acrobat\ngoal: edge\n.\n\n\n");
    for (int col = 1; col <= COLS; col++)
        buffer_puts(&map, col % gap ? " " : "o");
    buffer_puts(&map, "\n\n\n\n\n\n\n  @\n#########\n\n\n");
    for (int col = 0; col < COLS; col++)
        buffer_puts(&map, "#");
    World world = world_from(keep_text(&map));
    for (int wait = -1; !world.won;) {
        Anchor next;
        unsigned held = HOLD_RIGHT;
        if (world.hero.rope.held && wait < 0 && (!careful || release_is_clean(&world, &world.hero)))
            wait = careful ? dice_roll(dice, 7) : 8 + dice_roll(dice, 60);
        if (world.hero.rope.held ? wait >= 0 && wait-- == 0
                                 : world.hero.body.jump.can_cut ||
                                       (world.hero.body.grounded && world.tick % 30 == 0))
            held |= HOLD_JUMP;
        else if (!world.hero.rope.held && world.hero.body.speed.y >= 0 &&
                 !holds(world.hero.last, HOLD_ROPE) && aim_by_itself(&world, &world.hero, &next) &&
                 next.at.x > world.hero.body.at.x)
            held |= HOLD_ROPE;
        world_step(&world, (Actions){.held = held});
        assert_true(world.tick < 4000);
    }
    return world.tick;
}

TEST(a_well_timed_chain_is_a_quarter_faster_than_a_careless_one_even_with_lag)
{
    int ticks[2] = {0};
    Dice dice = {1};
    for (int run = 0; run < 60; run++)
        ticks[run % 2] += cross_rings(14 + run / 2 % 3 * 6, run % 2, &dice);
    require(ticks[0] >= 1.25 * ticks[1], "careless %d, careful %d", ticks[0], ticks[1]);
}

TEST(a_miss_costs_a_third_of_a_second_and_a_held_key_cannot_put_it_off)
{
    World world = world_from(ACROBAT LEDGE);
    play(&world, "1 left");
    unsigned events = 0;
    while (!(events & DID_MISS))
        events = play(&world, world.tick % 2 ? "1 rope" : "1 -");
    assert_in_range(world.tick, 10, 16);
    const int missed = world.tick;
    while (!(events & DID_THROW))
        events = play(&world, world.tick % 2 ? "1 right rope" : "1 -");
    assert_int_equal(world.tick - missed, 21);
}

TEST(a_jump_at_once_carries_a_swings_speed_on_and_a_late_one_does_not)
{
    for (int late = 0; late < 2; late++) {
        World world = plain_world("physics: acrobat");
        play(&world, "20 jump");
        world.hero.body.speed.x = 7;
        world.hero.body.flung = true;
        while (!(play(&world, "1 right") & DID_LAND))
            continue;
        play(&world, late ? "20 right, 20 right jump" : "4 right, 20 right jump");
        assert_true(late ? world.hero.body.speed.x == world.tuning.run_speed
                         : world.hero.body.speed.x > 5.5F);
    }
}

TEST(a_fast_swing_bounces_off_a_wall_and_a_slow_one_rests_against_it)
{
    for (int fast = 0; fast < 2; fast++) {
        World world = world_from(
            ACROBAT
            ".   o  %\n       %\n       %\n       %\n       %\n    @  %\n       %\n.      %\n");
        play(&world, "6 rope");
        world.hero.body.speed = (Vec){fast ? 6 : 2.5F, 0};
        const unsigned events = play(&world, "14 right");
        assert_int_equal(!!(events & DID_BOUNCE), fast);
        assert_true(fast ? world.hero.body.speed.x < -2
                         : world.hero.body.at.x == 7 * CELL_WIDTH - CLEAR_X);
    }
}

static int aimed_col(const World *world)
{
    Anchor anchor;
    return aim_by_itself(world, &world->hero, &anchor) ? anchor.spot.col : -1;
}

TEST(up_aims_overhead_unless_it_is_the_jump_and_the_other_way_aims_behind)
{
    const World start = world_from(
        ACROBAT
        ".         o\n\no                  o\n\n\n\n\n\n           @\n####################\n");
    World world = start;
    play(&world, "12 up");
    assert_int_equal(aimed_col(&world), 19);
    play(&world, "1 -, 1 up");
    assert_int_equal(aimed_col(&world), 10);
    world = start;
    play(&world, "12 jump, 1 left jump");
    assert_int_equal(aimed_col(&world), 0);
}

TEST(an_exit_catches_a_body_three_rows_above_it_but_not_through_a_floor)
{
    static const char *const below[] = {"\n\n E\n", "\n\n\n E\n", " =\n E\n"};
    for (int i = 0; i < COUNT_OF(below); i++) {
        World world = world_from(text_of("physics: acrobat\n.@\n%s###\n", below[i]));
        assert_int_equal(!!(play(&world, "1 right") & DID_WIN), i == 0);
    }
    assert_false(play(&(World[]){world_from(".@\n\n\n E\n###\n")}[0], "1 right") & DID_WIN);
}

TEST(a_click_that_comes_while_a_missed_hook_returns_is_thrown_once_it_is_back)
{
    for (int wait = 1; wait < 40; wait++) {
        World world =
            world_from("physics: acrobat\ngoal: none\nhook: rings\n.\n.       @\n#########\n\n\n");
        play(&world, text_of("1 rope, %d -", wait));
        require(play(&world, "1 rope=20,8, 40 -") & DID_THROW, "after %d ticks", wait);
    }
}
