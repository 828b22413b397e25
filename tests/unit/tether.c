/* Two climbers on one rope: the rules, and the properties that hold whatever they do. */
#include "core/pair/tether.h"
#include "core/collision.h"
#include "core/pair/signals.h"
#include "format/script_text.h"
#include "support/invariants.h"
#include "support/worlds.h"

#define PAIR "climbers: 2\nphysics: acrobat\n"

/* They start 20 units from the edge of a cliff of that tile, whose foot is 16 rows down. */
static World cliff(char tile, const char *foot)
{
    Buffer text = {0};
    buffer_puts(&text, PAIR "\n.\n.\n.\n.\n.\n.\n                     @\n");
    for (int row = 0; row < 16; row++) {
        for (int col = 0; col < 24; col++)
            buffer_add(&text, row ? "%" : &tile, 1);
        buffer_printf(&text, "%-40s\n", row == 4 ? foot : ".");
    }
    buffer_puts(&text, "################################################################\n");
    return world_from(keep_text(&text));
}

static const Climber *climber(const World *world, int number)
{
    return &world->climbers[world_index(world, number)];
}

static float apart(const World *world)
{
    return vec_distance(world->hero.body.at, world->partner.body.at);
}

TEST(one_who_has_dug_in_catches_a_fall_and_does_not_move)
{
    static const char *const anchors[] = {"down", "alone"};
    for (int i = 0; i < COUNT_OF(anchors); i++) {
        World world = cliff('#', ".");
        const Vec stood = world.hero.body.at;
        const unsigned events =
            play(&world, text_of("14 %s / right, 300 %s / -", anchors[i], anchors[i]));
        assert_true(events & DID_DIG_IN && events & DID_CATCH && !(events & DID_DIE));
        assert_true(vec_equal(climber(&world, 0)->body.at, stood));
        assert_int_equal(climber_state(&world, climber(&world, 1)), STATE_SWING);
        assert_true(tether_is_taut(&world) && world.tether.bend_count == 1);
    }
}

TEST(one_who_only_stands_has_half_a_second_at_the_very_edge_and_is_then_dragged_off)
{
    World world = cliff('#', ".");
    play(&world, "9 right, 20 down / -, 14 down / right, 200 down / -");
    assert_int_equal(spot_of(world.hero.body.at).col, 23);
    assert_true(climber_hangs_on_tether(&world.partner));
    const float stood = world.hero.body.at.x;
    play(&world, "30 -");
    assert_true(world.hero.body.grounded && world.hero.body.at.x > stood + 4);
    World saved = world;
    play(&saved, "200 down");
    assert_true(climber_hangs_on_tether(&saved.partner));
    play(&world, "200 -");
    assert_true(world.hero.body.at.y > 20 * CELL_HEIGHT);
}

TEST(down_digs_in_on_planks_and_with_jump_goes_through_them)
{
    World world = world_from(PAIR "\n.\n.\n.\n.\n  @\n=====\n.\n.\n#####\n");
    const float top = world.hero.body.at.y;
    assert_true(play(&world, "20 down") & DID_DIG_IN && world.hero.body.at.y == top);
    assert_false(play(&world, "40 down jump") & DID_JUMP);
    assert_true(world.hero.body.at.y == top + 3 * CELL_HEIGHT);
    play(&world, "60 - / up, 30 -");
    assert_true(world.hero.body.at.y == top && world.hero.body.grounded);
}

TEST(an_anchors_up_does_not_jump_while_the_partner_is_in_the_air)
{
    World world = world_from(PAIR "\n.\n.\n.\n.\n.\n  @\n#####\n");
    play(&world, "5 down, 5 down / jump");
    assert_false(play(&world, "5 up / jump") & DID_JUMP);
    assert_true(world.hero.stance == STANCE_HAULING);
}

TEST(nobody_digs_in_on_ice)
{
    World world = cliff('~', ".");
    assert_false(play(&world, "40 down / right") & DID_DIG_IN);
    play(&world, "300 down / -");
    assert_true(world.hero.body.at.y > 20 * CELL_HEIGHT);
}

TEST(a_climber_comes_up_over_the_edge_by_climbing_by_being_hauled_or_by_being_walked_away_with)
{
    static const char *const ways[] = {"100 down / up", "100 up / -", "100 up / alone",
                                       "150 left / -"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        World world = cliff('#', ".");
        const float top = world.hero.body.at.y;
        play(&world, text_of("14 down / right, 200 down / -, %s, 60 down / -", ways[i]));
        require(world.hero.body.at.y == top && world.partner.body.at.y == top, "%s", ways[i]);
    }
}

TEST(harm_stuns_one_who_wakes_when_hauled_out_and_sends_both_back_if_it_finds_both)
{
    World world = cliff('#', "^^^^^^^^^^");
    assert_true(play(&world, "14 down / right, 100 down / -") & DID_STUN);
    assert_int_equal(climber_state(&world, &world.partner), STATE_STUNNED);
    World limp = world;
    World still = world;
    play(&limp, "100 down / up jump left rope");
    play(&still, "100 down / -");
    assert_true(vec_equal(limp.partner.body.at, still.partner.body.at) && limp.partner.is_stunned);

    World asked = world;
    assert_true(play(&asked, "1 down / checkpoint, 40 -") & DID_RESPAWN);
    assert_true(asked.deaths == 1 && apart(&asked) == 0 && !asked.partner.is_stunned);
    World both = world;
    assert_true(play(&both, "14 right, 100 -") & DID_DIE);
    assert_true(play(&world, "90 up, 90 down") & DID_WAKE);
    assert_true(world.deaths == 0 && climber_state(&world, &world.partner) == STATE_GROUND);
}

TEST(one_stands_on_the_others_head_is_carried_and_jumps_a_row_higher)
{
    World world = plain_world(PAIR);
    const float floor = world.hero.body.at.y;
    World alone = world;
    const float highest = highest_y(&alone, "60 jump");
    play(&world, "30 jump, 30 -, 10 - / right, 20 -");
    assert_true(world.hero.body.grounded && world.hero.body.at.y == floor - CELL_HEIGHT);
    assert_true(world.hero.body.at.x == world.partner.body.at.x);
    World dropped = world;
    play(&dropped, "30 down");
    assert_true(dropped.hero.body.at.y == floor);
    assert_near(highest_y(&world, "60 jump"), highest - CELL_HEIGHT, 0.01);
}

TEST(both_must_be_at_the_exit_and_either_takes_a_prize_for_both)
{
    World world = world_from(PAIR "\n@  * K  E        #\n##################\n");
    play(&world, "26 right, 30 -");
    assert_true(!world.won && world.gem_count == 1 && world.keys_in_hand == 1);
    World gone_on = world;
    play(&gone_on, "30 right, 26 - / right, 30 -");
    assert_false(gone_on.won);
    play(&world, "30 - / right");
    assert_true(world.won);
}

TEST(in_the_air_the_pull_is_shared_equally)
{
    World world = plain_world(PAIR "air_friction: 0\ntether_length: 32\n");
    world.hero.body.at.y = world.partner.body.at.y = world.tether.anchor.at.y = -400;
    world.hero.body.grounded = world.partner.body.grounded = false;
    world.hero.body.speed.x = 4;
    play(&world, "20 -");
    assert_near(world.hero.body.speed.x, 2, 0.01);
    assert_near(world.partner.body.speed.x, 2, 0.01);
    assert_near(apart(&world), 32, 0.1);
}

TEST(a_count_of_three_ends_in_go_three_seconds_later)
{
    World world = plain_world(PAIR);
    play(&world, "1 - / count");
    assert_string_equal(signal_words(&world.partner), "3...");
    assert_false(play(&world, "179 -") & DID_SIGNAL_GO);
    assert_string_equal(signal_words(&world.partner), "1...");
    assert_true(play(&world, "1 -") & DID_SIGNAL_GO);
    assert_string_equal(signal_words(&world.partner), "go!");
    play(&world, "60 wait");
    assert_null(signal_words(&world.partner));
    assert_string_equal(signal_words(&world.hero), "wait!");
}

static TeamActions dice_team(Dice *dice, const World *world)
{
    TeamActions actions;
    for (int number = 0; number < MAX_CLIMBERS; number++) {
        World seen = *world;
        world_follow(&seen, number);
        actions.of[number] =
            dice_roll(dice, 200) ? dice_actions(dice, &seen) : (Actions){.held = HOLD_ALONE};
    }
    return actions;
}

TEST(random_play_keeps_the_tether_to_its_length_and_out_of_rock_whoever_is_the_hero)
{
    int bent = 0;
    int hanging = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        Dice dice = {seed};
        World world = world_from(text_of("climbers: 2\ntether_length: %d\n%s",
                                         32 + 16 * (int)(seed % 8), random_map(&dice)));
        World turned = world;
        for (int tick = 0; tick < 1500 && !world.won; tick++) {
            const TeamActions actions = dice_team(&dice, &world);
            char rows[2][TRACE_ROW_SIZE];
            world_step_team(&world, actions);
            world_follow(&turned, !world.hero_number);
            world_step_team(&turned, actions);
            const char *broken = broken_invariant(&world);
            require(!broken, "seed %d, tick %d: %s", (int)seed, tick, broken);
            require(tick % 50 ||
                        strcmp(trace_row(&world, rows[0]), trace_row(&turned, rows[1])) == 0,
                    "seed %d, tick %d", (int)seed, tick);
            bent += world.tether.bend_count > 0;
            hanging += climber_hangs_on_tether(&world.hero);
        }
    }
    assert_true(bent > 5000 && hanging > 1000);
}

TEST(the_tether_stays_out_of_the_rock_of_every_shipped_level)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        const PackEntry *level = &duo_pack()->entries[seed % (uint64_t)duo_pack()->count];
        Dice dice = {seed};
        Playback playback = {.world = world_from(level->text)};
        World *world = &playback.world;
        const Script *route = script_from(level->route, world->tuning);
        while (playback_step(&playback, route)) {
            if (dice_roll(&dice, 60))
                continue;
            World strayed = *world;
            for (int tick = 0, frozen = 0; tick < 120; tick++) {
                const Vec was = strayed.climbers[world_index(&strayed, 1)].body.at;
                world_step_team(&strayed, dice_team(&dice, &strayed));
                const Climber *second = climber(&strayed, 1);
                frozen =
                    climber_state(&strayed, second) == STATE_AIR && vec_equal(second->body.at, was)
                        ? frozen + 1
                        : 0;
                require(frozen < 10, "seed %d, tick %d: frozen in the air", (int)seed,
                        strayed.tick);
                const char *broken = broken_invariant(&strayed);
                require(!broken, "seed %d, tick %d: %s", (int)seed, strayed.tick, broken);
            }
        }
    }
}

/* In one move it meets the far lip of the well, and lifts off the overhang. */
TEST(the_tether_is_not_drawn_through_an_overhang_as_it_changes_corners)
{
    World world =
        world_from(PAIR "tether_length: 160\n\n.\n.\n.\n.\n         @\n"
                        "%%%%%%%%    %%%%%%%%\n%%%%%%%%    %%%%%%%%\n%%%%%%%%    %%%%%%%%\n"
                        "%%          %%%%%%%%\n%%          %%%%%%%%\n%%          %%%%%%%%\n"
                        "%%%%%%%%%%%%%%%%%%%%\n");
    for (int offset = 0; offset < 64; offset++) {
        World moved = world;
        collision_move(&moved, &moved.partner, (Vec){0, 88}, false);
        collision_move(&moved, &moved.partner, (Vec){-(float)offset, 0}, false);
        collision_move(&moved, &moved.hero, (Vec){0, -60}, false);
        collision_move(&moved, &moved.hero, (Vec){36, 0}, false);
        collision_move(&moved, &moved.hero, (Vec){0, 60}, false);
        require(moved.tether.held && !broken_invariant(&moved), "%d: %s", offset,
                broken_invariant(&moved));
    }
}

static double energy_of(const World *world)
{
    double energy = 0;
    for (const Climber *one = world->climbers; one < world->climbers + MAX_CLIMBERS; one++)
        energy += vec_dot(one->body.speed, one->body.speed) / 2 -
                  (double)tuning_gravity(&world->tuning) * one->body.at.y;
    return energy;
}

/* The assists that lift a body are off. What is allowed is a rise of one unit by one of them. */
TEST(left_alone_the_tether_adds_no_energy)
{
    static const char map[] = PAIR "apex_gravity: 1\nledge_step: 0\nhook: rings\nharm: off\n\n"
                                   "        o            o              o     \n.\n.\n.\n"
                                   "                  @\n"
                                   "       ~~~~     #####      %%%\n.\n.\n"
                                   "    o        #           o          ##\n.\n.\n.\n"
                                   "         ##           #\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
                                   "###########################################\n";
    int pulled = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Dice dice = {seed};
        World world = world_from(map);
        for (int tick = 30 + dice_roll(&dice, 120); tick > 0; tick--)
            world_step_team(&world, dice_team(&dice, &world));
        const TeamActions idle = {{{.held = seed % 2 ? HOLD_ALONE : 0U}}};
        world.tuning.hook = HOOK_NONE;
        for (Climber *one = world.climbers; one < world.climbers + MAX_CLIMBERS; one++) {
            one->hook = (Hook){0};
            one->rope.reel_to = 0;
            one->body.jump = (Jump){0};
        }
        const double before = energy_of(&world);
        for (int tick = 0; tick < 400; tick++) {
            world_step_team(&world, idle);
            require(energy_of(&world) <= before + tuning_gravity(&world.tuning),
                    "seed %d, tick %d: %g", (int)seed, tick, energy_of(&world) - before);
            pulled += tether_is_taut(&world);
        }
    }
    assert_true(pulled > 10000);
}
