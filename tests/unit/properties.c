#include "base/trig.h"
#include "core/collision.h"
#include "core/step.h"
#include "run/timeline.h"
#include "support/dice.h"
#include "support/invariants.h"
#include "support/worlds.h"

enum { COLS = 48, ROWS = 16 };

/* Shut in by a wall one cell thick, with open air outside it: a body out there has crossed one. */
static World random_world(Dice *dice, const char *header, const char *tiles, int one_in)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n.\n", header);
    for (int row = 1; row <= ROWS; row++) {
        buffer_puts(&text, " ");
        for (int col = 1; col <= COLS; col++) {
            const bool edge = row == 1 || row == ROWS || col == 1 || col == COLS;
            const int pick = dice_roll(dice, one_in * (int)strlen(tiles));
            buffer_add(&text,
                       edge                                 ? "#"
                       : row == ROWS / 2 && col == COLS / 2 ? "@"
                       : pick < (int)strlen(tiles)          ? tiles + pick
                                                            : " ",
                       1);
        }
        buffer_puts(&text, " .\n");
    }
    return world_from(keep_text(&text));
}

static void check(const World *world, int seed)
{
    const char *broken = broken_invariant(world);
    require(!broken, "seed %d, tick %d: %s", seed, world->tick, broken);
    require(area_holds((Area){{2, 2}, {COLS - 1, ROWS - 1}}, spot_of(world->hero.body.at)),
            "seed %d: the body crossed a wall", seed);
}

static void retune_at_random(Dice *dice, Tuning *tuning)
{
    const Tunable *tunable = &tunables[dice_roll(dice, tunable_count)];
    const float share = (float)dice_roll(dice, 5) / 4;
    const float value = tunable->low + (tunable->high - tunable->low) * share * share * share;
    tuning_set(tuning, tunable,
               tunable->kind == VALUE_REAL ? min_float(value, tunable->high) : floorf(value));
}

TEST(random_play_among_random_walls_breaks_no_invariant)
{
    for (int seed = 0; seed < 180; seed++) {
        Dice dice = {(uint64_t)seed};
        World world = random_world(
            &dice,
            text_of("physics: %s", preset_names[seed % 2 ? PRESET_MODERN : seed % PRESET_COUNT]),
            "####%%~+=HoS^*", 9);
        for (int tick = 0; tick < 1500; tick++) {
            if (seed % 3 == 0 && tick % 20 == 0)
                retune_at_random(&dice, &world.tuning);
            world_step(&world, dice_actions(&dice, &world));
            check(&world, seed);
        }
    }
}

static double energy_of(const World *world)
{
    return vec_dot(world->hero.body.speed, world->hero.body.speed) / 2.0 -
           (double)tuning_gravity(&world->tuning) * world->hero.body.at.y;
}

TEST(the_modern_rope_left_alone_gains_no_energy)
{
    int swings = 0;
    for (int seed = 0; seed < 300; seed++) {
        Dice dice = {(uint64_t)seed};
        World world =
            random_world(&dice, seed % 2 ? "rope_damping: 1\nrope_bounce: 1" : "", "##%o", 30);
        while (world.tick < 600 &&
               (!world.hero.rope.held || world.hero.rope.reel_to > 0 || world.hero.hook.flying ||
                world.hero.hook.buffered_ticks || dice_roll(&dice, 20)))
            world_step(&world, dice_actions(&dice, &world));
        if (world.tick == 600)
            continue;
        const double start = energy_of(&world);
        for (swings++; world.tick < 1200 && world.hero.rope.held; world_step(&world, (Actions){0}))
            require(energy_of(&world) <= start + 0.05, "seed %d, tick %d: gained %f", seed,
                    world.tick, energy_of(&world) - start);
    }
    assert_true(swings > 200);
}

TEST(bends_are_undone_by_going_back_the_same_way)
{
    int most_bends = 0;
    for (int seed = 0; seed < 200; seed++) {
        Dice dice = {(uint64_t)seed};
        World world = random_world(&dice, "", "#%", 25);
        Vec path[120];
        int steps = 0;
        world.hero.rope =
            (Rope){.held = true,
                   .model = ROPE_MODERN,
                   .anchor = {vec_add(world.hero.body.at, (Vec){0.3F, -2}), {0, 0}, NO_MOVER}};
        for (int way = 0; steps < COUNT_OF(path); steps++) {
            way = dice_roll(&dice, 6) ? way : dice_roll(&dice, 4);
            path[steps] = world.hero.body.at;
            collision_slide(&world, &world.hero, (Axis)(way / 2),
                            (way / 2 ? world.hero.body.at.y : world.hero.body.at.x) +
                                (way % 2 ? 6.7F : -6.7F),
                            false);
            most_bends = max_int(most_bends, world.hero.rope.bend_count);
            check(&world, seed);
        }
        while (steps-- > 0) {
            collision_slide(&world, &world.hero, AXIS_X, path[steps].x, false);
            collision_slide(&world, &world.hero, AXIS_Y, path[steps].y, false);
        }
        require(world.hero.rope.held && world.hero.rope.bend_count == 0,
                "seed %d: %d bends are left", seed, world.hero.rope.bend_count);
    }
    assert_true(most_bends >= 5);
}

TEST(a_tunable_that_a_preset_does_not_use_changes_nothing)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        Dice dice = {(uint64_t)preset};
        World world =
            random_world(&dice, text_of("physics: %s", preset_names[preset]), "##%=HoS", 12);
        World other = world;
        for (int i = 0; i < tunable_count; i++)
            if (!tuning_uses(&other.tuning, &tunables[i]))
                tuning_set(&other.tuning, &tunables[i], tunables[i].high);
        for (int tick = 0; tick < 3000; tick++) {
            const Actions actions = dice_actions(&dice, &world);
            world_step(&world, actions);
            world_step(&other, actions);
            assert_true(vec_equal(world.hero.body.at, other.hero.body.at));
        }
    }
}

TEST(the_cores_trigonometry_agrees_with_libm)
{
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const float degrees = (float)tenths / 10;
        const double radians = degrees * RADIANS_PER_DEGREE;
        assert_near(trig_sin(degrees), sin(radians), 1e-7);
        assert_near(trig_cos(degrees), cos(radians), 1e-7);
        assert_near(
            remainder(trig_atan2((float)sin(radians), (float)cos(radians)) - (double)degrees, 360),
            0, 1e-4);
    }
}

/* CI runs this under gcc and clang, at -O0 and -O3. A change here breaks every stored replay. */
TEST(a_long_mixed_run_always_has_the_same_hash)
{
    Dice dice = {2026};
    const World world = random_world(&dice, "", "####%%~+=HoS^*b", 12);
    Timeline *timeline = at_end(calloc(1, sizeof *timeline), free);
    timeline_start(timeline, world.map, &world.tuning);
    for (int tick = 0; tick < 90000; tick++) {
        const Tuning tuning =
            tick % 1000 ? world.tuning : preset_tuning((Preset)dice_roll(&dice, PRESET_MODERN + 1));
        if (tick % 500 == 0)
            timeline_retune(timeline, &tuning);
        timeline_record(timeline, (TeamActions){{dice_actions(&dice, &timeline->now.world)}});
    }
    timeline_free(timeline);
    assert_int_equal(timeline->now.hash, UINT64_C(0x318c765e64e58c4a));
}

TEST(a_long_run_as_an_acrobat_among_gadgets_always_has_the_same_hash)
{
    Dice dice = {7};
    const World world = world_from("physics: acrobat\ngoal: none\ngate_ticks: 90\n1: rail to 2\n3: "
                                   "wind left 1.3 to 4\n5: gravity mars to 6\n"
                                   "7: chase up 0.2 to 8\n"
                                   "%%%%%%%%%%%%%%%%%%%%##########%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                                   "%  1            3               5        T           7   %\n"
                                   "%         o             Q                                %\n"
                                   "%                    2            o            o         %\n"
                                   "%                                                        %\n"
                                   "%                                           G            %\n"
                                   "%                                           G            %\n"
                                   "%       @              4      S      6      G           8%\n"
                                   "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n");
    Timeline *timeline = at_end(calloc(1, sizeof *timeline), free);
    unsigned events = 0;
    timeline_start(timeline, world.map, &world.tuning);
    for (int tick = 0; tick < 60000; tick++)
        events |=
            timeline_record(timeline, (TeamActions){{dice_actions(&dice, &timeline->now.world)}});
    timeline_free(timeline);
    assert_true(events & DID_CLEAN_RELEASE && events & DID_PULL && events & DID_BOUNCE &&
                events & DID_DIE);
    assert_int_equal(timeline->now.hash, UINT64_C(0xe972c3de055e8eab));
}
