/* Brittle rings, rails, gates, zones and secrets: in the step, the map reader and the solver. */
#include "core/crumble.h"
#include "core/rings.h"
#include "core/terrain.h"
#include "format/level_reader.h"
#include "solve/solver.h"
#include "support/invariants.h"
#include "support/stage.h"

#define ACROBAT "physics: acrobat\n"
#define YARD ACROBAT "goal: none\n"

static const char rail[] =
    ACROBAT "1: rail to 2\n"
            ".     1\n\n                                                  2\n\n\n"
            "@\n%%%                                                     E\n"
            "%%%                                                   %%%%%%%%\n\n\n\n.\n";
static const char gate[] = ACROBAT "gate_ticks: 150\n"
                                   "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                                   "%  T                                         %\n"
                                   "%                                            %\n"
                                   "%                                            G\n"
                                   "%                              @             G  E\n"
                                   "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n";
static const char updraught[] =
    ACROBAT "1: wind up 3 to 2\n"
            ".    1    E\n          %\n          %\n          %\n          %\n          %\n"
            "          %\n          %\n@        2%\n%%%%%%%%%%%\n";
static const char chase[] =
    ACROBAT "1: chase right 1.5 to 2\n"
            "1\n     @                                            C                   E\n"
            "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%2%\n";
static const char moon[] =
    ACROBAT "1: gravity moon to 2\n"
            ".    1    E\n          %\n          %\n          %\n          %\n          %\n"
            "          %\n          %\n@        2%\n%%%%%%%%%%%\n";
static const char brittle[] =
    ACROBAT ".            Q                 Q\n\n\n\n\n@                                         "
            "E\n%%%                                   %%%%%%\n\n\n\n\n.\n";

TEST(a_brittle_ring_drops_the_player_cannot_be_hooked_while_it_is_gone_and_grows_back)
{
    World world = world_from(YARD ".   Q\n\n\n\n   @\n#####\n");
    play(&world, "10 rope");
    const int hooked = world.tick - world.slab_ticks[0];
    while (world.hero.rope.held)
        play(&world, "1 -");
    assert_int_equal(world.tick - hooked, SLAB_SHAKE_TICKS + 1);
    assert_false(play(&world, "1 rope, 60 -") & DID_THROW);
    assert_true(play(&world, "130 -, 10 rope") & DID_HOOK);
}

TEST(a_ring_slides_down_its_rail_stops_at_the_end_and_goes_home_when_let_go)
{
    World world = world_from(rail);
    const Vec home = rings_mover_centre(&world, 0);
    play(&world, "50 -");
    assert_true(vec_equal(rings_mover_centre(&world, 0), home));
    play(&world, "1 rope, 110 right");
    assert_true(world.hero.rope.held && spot_equal(world.hero.rope.anchor.spot, (Spot){50, 2}));
    climber_drop_rope(&world.hero);
    world.tuning.harm = false;
    world.hero.body = (Body){.at = spot_rest(world.map->start), .facing = 1};
    play(&world, "200 -");
    assert_true(vec_equal(rings_mover_centre(&world, 0), home));
}

TEST(a_pull_ring_holds_its_gate_open_for_a_while_and_the_gate_never_shuts_on_the_body)
{
    const Spot bars = {45, 4};
    World world = world_from(gate);
    play(&world, "60 left");
    assert_true(terrain_is_solid(&world, bars) && play(&world, "10 rope") & DID_PULL);
    play(&world, "400 -, 1 jump, 148 -");
    assert_false(terrain_is_solid(&world, bars));
    World inside = world;
    inside.hero.body = (Body){.at = spot_rest(bars), .facing = 1};
    play(&inside, "50 -");
    assert_false(terrain_is_solid(&inside, bars));
    play(&world, "3 -");
    assert_true(terrain_is_solid(&world, bars));
}

TEST(each_pull_ring_works_the_gate_that_is_nearest)
{
    const Map *map = &level_from("G T    T GG\nG   @    GG E\n############\n")->map;
    assert_int_equal(map->gate_count, 2);
    assert_int_equal(map_number(map, (Spot){2, 0}), map_number(map, (Spot){0, 1}));
    assert_int_equal(map_number(map, (Spot){7, 0}), map_number(map, (Spot){10, 1}));
}

TEST(wind_carries_a_body_in_the_air_and_leaves_one_on_the_ground)
{
    World world = world_from(YARD "1: wind right 1.5 to 2\n1\n\n\n\n  @\n##############2#\n");
    const float x = world.hero.body.at.x;
    play(&world, "30 -");
    assert_true(world.hero.body.at.x == x);
    play(&world, "21 jump");
    assert_near(world.hero.body.at.x - x, 21 * 1.5, 0.01);
    assert_int_equal(map_tile(world.map, (Spot){14, 5}), TILE_ROCK);
}

static float jump_height_in(const char *gravity)
{
    World world = world_from(text_of(YARD "1: gravity %s to 2\n1\n @ 2\n####\n", gravity));
    const Tuning own = world.tuning;
    const float height = world.hero.body.at.y - highest_y(&world, "400 jump");
    assert_true(tuning_equal(&world.tuning, &own) && world.hero.body.grounded);
    return height;
}

TEST(a_zone_has_a_planets_gravity_or_another_kind_of_jump_and_leaves_the_tuning_alone)
{
    assert_near(jump_height_in("earth"), 56.303, 0.01);
    assert_near(jump_height_in("moon") / jump_height_in("earth"), 9.80665 / 1.62, 0.3);
    assert_true(jump_height_in("jupiter") < 25);
    assert_near(jump_height_in("triangle"), 80, 0.01);
    assert_near(jump_height_in("stepped"), 135, 0.01);
}

TEST(a_chase_waits_for_a_key_kills_the_slow_and_starts_afresh_behind_a_checkpoint)
{
    World world = world_from(chase);
    assert_false(play(&world, "600 -") & DID_DIE);
    assert_true(play(&(World[]){world}[0], "300 right") & DID_WIN);
    assert_true(play(&world, "160 right") & DID_CHECKPOINT);
    while (!(play(&world, "1 -") & DID_RESPAWN))
        assert_true(world.tick < 1000);
    assert_false(play(&world, "600 -, 1 right, 130 -") & DID_DIE);
    assert_true(play(&world, "20 -") & DID_DIE);
}

TEST(a_chase_rises_too_and_spares_a_player_who_has_harm_off)
{
    for (int harm = 0; harm < 2; harm++) {
        World world = world_from(text_of(
            YARD "harm: %d\n1: chase up 0.5 to 2\n1\n @\n###\n\n\n\n\n\n\n\n\n  2\n", harm));
        assert_int_equal(!!(play(&world, "1 jump, 250 -") & DID_DIE), harm);
    }
}

TEST(false_rock_hides_a_secret_until_it_is_touched)
{
    Stage *stage = stage_open(YARD "     #####\n@    &&$##\n##########\n", 40, 12, (Look){0});
    assert_lacks(stage_text(stage), "$");
    stage_play(stage, "15 right");
    assert_has(stage_text(stage), "$");
    stage_play(stage, "15 right");
    assert_true(stage->playback.world.has_secret);
    assert_lacks(stage_text(stage), "$");
}

TEST(the_solver_wins_by_each_of_them_and_random_play_breaks_no_invariant)
{
    const char *const maps[] = {rail, gate, updraught, chase, moon, brittle};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        World world = world_from(maps[i]);
        Solver *solver = solver_new(&(SearchState){.world = world}, (SolverOptions){.human = true});
        const SolverStatus status = solver_run(solver, 20000);
        solver_free(solver);
        require(status == SOLVER_FOUND, "%s", maps[i]);
        Dice dice = {(uint64_t)i};
        for (int tick = 0; tick < 20000; tick++) {
            world = world.won ? world_start(world.map, &(Tuning[]){world.tuning}[0]) : world;
            world_step(&world, dice_actions(&dice, &world));
            require(!broken_invariant(&world), "%s in:\n%s", broken_invariant(&world), maps[i]);
        }
    }
}

TEST(a_faulty_marker_or_a_ring_with_no_gate_says_how_to_mend_it)
{
    static const char *const cases[][2] = {
        {"1: wind sideways 2 to 2\n@E\n", "unknown direction 'sideways'"},
        {"1: chase up 9 to 2\n@E\n", "with a speed from 0.1 to 6"},
        {"1: gravity mooon to 2\n@E\n", "did you mean 'moon'?"},
        {"1: gravity moon\n@E\n", "expected 'gravity NAME to DIGIT'"},
        {"1: rail to 2 in 50\n@E\n", "expected 'rail to DIGIT'"},
        {"1: wind up 2 to 2\n@1E\n", "put a 2 where"},
        {"1: chase up 2 to 2\n@1 1 1 1 1 2E\n", "4 may be chases"},
        {"@TE\n", "draw one with 'G'"},
        {"@$$E\n", "too many secrets: the limit is 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        Faults faults = {0};
        assert_false(level_parse(&level, span_of(cases[i][0]), &faults));
        const char *said = text_of("%s", faults.list[0].message.text);
        faults_free(&faults);
        level_free(&level);
        assert_has(said, cases[i][1]);
    }
}

TEST(a_zones_rule_is_part_of_the_revision_and_its_spelling_is_not)
{
    const Revision revision = level_from("1: wind up 2 to 2\n1@2E\n")->revision;
    assert_true(level_from("1: Wind UP 2.0 to 2 ; a draught\n1@2E\n")->revision == revision);
    assert_true(level_from("1: wind up 2.5 to 2\n1@2E\n")->revision != revision);
    assert_true(level_from("1: chase up 2 to 2\n1@2E\n")->revision != revision);
}

TEST(gates_that_touch_are_one_whatever_their_shape)
{
    const Map *map = &level_from("@ T  G G G  E G\n.    GGG G    G\n.  GGG GGG\n")->map;
    assert_int_equal(map->gate_count, 2);
    for (Spot spot = {0, 0}; spot.row < map->rows; spot.row++)
        for (spot.col = 0; spot.col < map->cols; spot.col++)
            if (map_tile(map, spot) == TILE_GATE)
                assert_int_equal(map_number(map, spot), spot.col == 14);
}

TEST(an_exit_catches_a_body_through_a_gem_or_a_ring_but_not_through_a_floor_or_spikes)
{
    for (const char *between = " *oH#=^"; *between; between++) {
        World world = world_from(text_of(ACROBAT "@\n#####\n.    %c\n     E\n", *between));
        world.hero.body.at = spot_centre((Spot){5, 1});
        play(&world, "1 -");
        require(world.won == !strchr("#=^", *between), "through '%c'", *between);
    }
}

static float height_of_jump(const char *header, bool is_held)
{
    World world = world_from(text_of("%s1\n\n\n\n\n\n\n\n @\n##2\n", header));
    const float ground = world.hero.body.at.y;
    float top = ground;
    for (play(&world, "2 jump"); !world.hero.body.grounded;
         play(&world, is_held ? "1 jump" : "1 -"))
        top = min_float(top, world.hero.body.at.y);
    return ground - top;
}

TEST(a_downdraught_lowers_a_jump_by_as_much_as_it_is_strong)
{
    const float calm = height_of_jump(YARD "1: wind left 0.1 to 2\n", true);
    const float breeze = height_of_jump(YARD "1: wind down 0.1 to 2\n", true);
    const float gale = height_of_jump(YARD "1: wind down 3 to 2\n", true);
    assert_true(breeze < calm && breeze > 0.9F * calm && gale < 0.6F * calm);
}

TEST(a_tapped_jump_in_a_presets_zone_is_as_high_as_that_presets)
{
    for (Preset preset = PRESET_TRIANGLE; preset <= PRESET_TIMED; preset++) {
        const char *name = preset_names[preset];
        const char *zone = text_of("goal: none\n1: gravity %s to 2\n", name);
        require(fabsf(height_of_jump(text_of(ACROBAT "%s", zone), false) -
                      height_of_jump(text_of("physics: %s\n%s", name, zone), false)) < 1,
                "%s", name);
    }
}
