#include "support/game.h"
#include "support/worlds.h"

static const char passing_platform[] = "1: platform to 2 in 240\n"
                                       "#111111 @ ^  2         E#\n"
                                       "#########################\n";

TEST(coming_back_inside_a_platform_does_not_kill_again)
{
    World world = world_from(passing_platform);
    play(&world, "8 right, 2000 -");
    assert_int_equal(world.deaths, 1);

    world = world_from(text_of("safe_respawn: off\n%s", passing_platform));
    play(&world, "8 right, 94 -");
    assert_int_equal(world.deaths, 4); /* as version 1.0's replays have it */
}

TEST(nobody_dies_of_coming_back_whatever_is_passing)
{
    static const char *const kinds[] = {"platform", "bat", "urchin", "beetle"};
    static const char *const grids[] = {
        "#111  @ ^ 2    E\n################\n",             /* it pushes on to spikes */
        "#111  @   2    E\n #######       #\n",             /* or off a ledge */
        "#111  @#  2    E\n################\n",             /* or into a wall */
        "     111\n\n     2@        E\n################\n", /* or comes down */
        "     1@2       E\n################\n",             /* or never leaves */
        "#111  @   2    E\n#######+++++++##\n",             /* or pushes on to what crumbles */
        "      @        E\n#111  #   2     \n",             /* or carries off along the floor */
        "      @\n\n#111      2 #   E\n      #\n",          /* or catches the fall */
    };
    for (int run = 0; run < COUNT_OF(kinds) * COUNT_OF(grids) * 12; run++) {
        World world =
            world_from(text_of("1: %s to 2 in 70 from %d\n%s", kinds[run % COUNT_OF(kinds)],
                               run * 7 % 140, grids[run / COUNT_OF(kinds) % COUNT_OF(grids)]));
        world_kill(&world);
        play(&world, "400 -");
        require(world.deaths == 1, "run %d: %d deaths", run, world.deaths);
    }
}

TEST(what_was_let_through_harms_again_once_the_player_has_moved_on)
{
    World world = world_from("1: bat to 2 in 100\n 1 @        2 E\n###############\n");
    world_kill(&world);
    play(&world, "250 -");
    assert_int_equal(world.deaths, 1);
    play(&world, "12 right, 120 -");
    assert_int_equal(world.deaths, 2);
}

TEST(a_body_that_comes_back_over_a_pit_still_rides_its_platform)
{
    static const char *const grids[] = {"    @    E\n 1111111\n   2\n",
                                        "    @    E\n 2\n\n 1111111\n"};
    for (int run = 0; run < COUNT_OF(grids) * 12; run++) {
        World world = world_from(
            text_of("1: platform to 2 in 70 from %d\n%s", run * 5, grids[run % COUNT_OF(grids)]));
        world_kill(&world);
        play(&world, "400 -");
        require(world.deaths == 1, "run %d: %d deaths", run, world.deaths);
    }
}

TEST(play_waits_for_a_key_where_coming_back_would_kill_again)
{
    for (int crumbles = 0; crumbles < 2; crumbles++) {
        Game *game = game_in_scratch_home();
        const PackLevel level = {
            .level = *level_from(crumbles ? " @ ^E\n#++##\n#^^##\n#####\n" : " @ ^E\n#####\n")};
        const Play *play = game_play(game, &level);
        game->controls.scheme = SCHEME_STEP;
        game_send(game, (Event){.key = KEYCODE_DOWN});
        game_run(game, 1200);
        assert_int_equal(play_world(play)->deaths, crumbles);
        assert_int_equal(play->scene.ticking, !crumbles);
        game_send(game, (Event){.key = KEYCODE_RIGHT});
        assert_true(play->scene.ticking);
    }
}
