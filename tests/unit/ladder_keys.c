/* Getting on to a ladder, with releases and without. */
#include "support/typist.h"
#include "support/worlds.h"

enum { LADDER_COL = 20 };

static World beside_ladder(int col, bool at_top)
{
    World world = world_from("..............................\n"
                             "####################H#########\n"
                             "....................H.........\n"
                             "....................H.........\n"
                             ".@..................H.........\n"
                             "##############################\n");
    world.hero.body.at.x = ((float)col + 0.5F) * CELL_WIDTH;
    world.hero.body.at.y -= at_top ? 4 * CELL_HEIGHT : 0;
    return world;
}

static Typist typist_for(const World *world, bool releases)
{
    return releases ? typist_with_releases(world) : typist_start(SCHEME_FLOW, 500, 30, true);
}

static bool climbs(Typist *typist, World *world)
{
    for (int tick = 0; tick < 30 && world_state(world) == STATE_GROUND; tick++)
        typist_tick(typist, world, NULL);
    return world_state(world) == STATE_LADDER;
}

TEST(up_or_down_within_two_columns_of_a_ladder_walks_to_it_and_climbs)
{
    for (int i = 0; i < 4 * 7; i++) {
        const int cols = i / 4 - 3;
        const bool at_top = i & 1;
        World world = beside_ladder(LADDER_COL + cols, at_top);
        Typist typist = typist_for(&world, i & 2);
        typist_wait(&typist, &world, 100);
        typist_hold(&typist, &world, at_top ? DOWN : UP, NULL);
        assert_int_equal(climbs(&typist, &world), abs(cols) <= 2);
    }
}

TEST(up_at_a_run_catches_a_ladder_just_before_it_or_just_after)
{
    for (int i = 0; i < 2 * 5; i++) {
        World world = beside_ladder(1, false);
        Typist typist = typist_for(&world, i & 1);
        typist_hold(&typist, &world, RIGHT, NULL);
        while (spot_of(world.hero.body.at).col < LADDER_COL - 2 + i / 2)
            typist_tick(&typist, &world, NULL);
        typist_hold(&typist, &world, UP, NULL);
        assert_true(climbs(&typist, &world));
    }
}

TEST(a_ladder_is_not_walked_to_over_spikes)
{
    World world = world_from("....H.\n....H.\n..@^H.\n######\n");
    Typist typist = typist_for(&world, false);
    typist_tap(&typist, &world, UP, NULL);
    typist_wait(&typist, &world, 2000);
    assert_true(world.deaths == 0 && spot_of(world.hero.body.at).col == 2);
}

TEST(a_run_that_is_only_a_guess_stops_at_a_ladders_foot_and_a_held_one_does_not)
{
    for (int col = LADDER_COL - 9; col < LADDER_COL - 1; col++) {
        World world = beside_ladder(col, false);
        Typist typist = typist_for(&world, false);
        typist.controls.timing.holds_doubles = true;
        typist_tap(&typist, &world, RIGHT, NULL);
        typist_wait(&typist, &world, 120);
        typist_tap(&typist, &world, RIGHT, NULL);
        typist_wait(&typist, &world, 2000);
        assert_int_equal(spot_of(world.hero.body.at).col, LADDER_COL);
    }
    World world = beside_ladder(1, false);
    Typist typist = typist_for(&world, false);
    typist_hold(&typist, &world, RIGHT, NULL);
    typist_wait(&typist, &world, 800);
    assert_int_equal(typist_wait(&typist, &world, 1100), 0);
    assert_true(spot_of(world.hero.body.at).col > LADDER_COL);
}
