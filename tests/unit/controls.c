
#include "support/typist.h"
#include "support/worlds.h"

#define KITTY "\x1b[?11u"

/* Every delay with every rate, learned and not, with 30 ms of jitter: under step, and then flow. */
enum { STEP_KEYBOARDS = 4 * 3 * 2, KEYBOARDS = 2 * STEP_KEYBOARDS };

static Typist keyboard(int number)
{
    static const int delays_ms[] = {250, 400, 500, 660};
    static const int rates[] = {12, 25, 40};
    Typist typist = typist_start(number / 24 ? SCHEME_FLOW : SCHEME_STEP, delays_ms[number % 4],
                                 rates[number / 4 % 3], number / 12 % 2);
    typist.jitter_ms = 30;
    return typist;
}

static void run_up(Typist *typist, World *world)
{
    typist_hold(typist, world, RIGHT, NULL);
    typist_wait(typist, world, 1200);
}

static float length_of_jump(Typist *typist, World *world)
{
    const float from = world->hero.body.at.x;
    while (!(typist_tick(typist, world, NULL) & DID_LAND))
        continue;
    return world->hero.body.at.x - from;
}

/* The floor ends, or spikes begin, `cols` columns from the left. */
static World dangerous_world(int cols, bool spikes)
{
    Buffer text = {0};
    buffer_printf(&text, " @%*s\n", cols - 1, spikes ? "^" : ".");
    for (int col = 0; col < cols + 9; col++)
        buffer_puts(&text, col < cols || spikes ? "#" : ".");
    return world_from(keep_text(&text));
}

TEST(one_tap_moves_6_to_12_units_under_every_preset)
{
    for (int i = 0; i < KEYBOARDS; i++) {
        Typist typist = keyboard(i);
        World world = plain_world(text_of("physics: %s", preset_names[i % PRESET_COUNT]));
        const float from = world.hero.body.at.x;
        typist_tap(&typist, &world, RIGHT, NULL);
        typist_wait(&typist, &world, 1500);
        assert_near(world.hero.body.at.x - from, 9, 3);
    }
}

TEST(one_tap_never_goes_off_a_ledge_or_into_spikes_but_the_next_does)
{
    for (int i = 0; i < 16; i++) {
        Typist typist = keyboard(0);
        World world = dangerous_world(2, i % 2);
        world.hero.body.at.x = 8.5F + (float)i / 2.2F;
        typist_tap(&typist, &world, RIGHT, NULL);
        typist_wait(&typist, &world, 1500);
        assert_true(world.deaths == 0 && world.hero.body.grounded);
        for (int taps = 0; taps < 2 && world.deaths == 0; taps++) {
            typist_tap(&typist, &world, RIGHT, NULL);
            typist_wait(&typist, &world, 1500);
        }
        assert_int_equal(world.deaths, 1);
    }
}

TEST(a_hold_moves_at_once_never_stops_once_repeating_and_ends_within_5_cells)
{
    for (int i = 0; i < KEYBOARDS; i++) {
        Typist typist = keyboard(i);
        World world = plain_world("");
        typist_hold(&typist, &world, RIGHT, NULL);
        assert_int_equal(typist_wait(&typist, &world, 30), 0);
        typist_wait(&typist, &world, typist.delay_ms + 270);
        assert_int_equal(typist_wait(&typist, &world, 3000), 0);
        assert_near(typist.controls.timing.delay_ms, typist.delay_ms, 35);

        const float released_at = world.hero.body.at.x;
        typist.held = NULL;
        typist_wait(&typist, &world, 1500);
        assert_true(world.hero.body.at.x - released_at <= 5 * CELL_WIDTH);
    }
}

static void double_tap(Typist *typist, World *world, int gap_ms)
{
    typist_tap(typist, world, RIGHT, NULL);
    typist_wait(typist, world, gap_ms);
    typist_hold(typist, world, RIGHT, NULL);
}

TEST(a_double_tap_that_is_held_never_stops_once_the_player_has_held_one)
{
    for (int i = 0; i < 3 * KEYBOARDS; i++) {
        Typist typist = keyboard(i % KEYBOARDS);
        World world = plain_world("");
        typist.controls.timing.holds_doubles = false;
        double_tap(&typist, &world, 80 + 55 * (i / KEYBOARDS));
        typist_wait(&typist, &world, typist.delay_ms + 300);
        assert_int_equal(typist_wait(&typist, &world, 500), 0);
        typist_let_go(&typist, &world, NULL);
        typist_wait(&typist, &world, 1500);

        double_tap(&typist, &world, 80 + 55 * (i / KEYBOARDS));
        assert_int_equal(typist_wait(&typist, &world, 3000), 0);
    }
}

TEST(two_quick_taps_that_no_repeat_follows_go_5_columns_at_most)
{
    for (int i = 0; i < 3 * KEYBOARDS; i++) {
        Typist typist = keyboard(i % KEYBOARDS);
        World world = plain_world("");
        const float from = world.hero.body.at.x;
        typist.controls.timing.holds_doubles = false;
        double_tap(&typist, &world, 80 + 55 * (i / KEYBOARDS));
        typist_let_go(&typist, &world, NULL);
        typist_wait(&typist, &world, 2000);
        assert_in_range(world.hero.body.at.x - from, 2 * CELL_WIDTH, 5 * CELL_WIDTH);
    }
}

TEST(brisk_tapping_steps_and_never_kills)
{
    for (int gap_ms = 165; gap_ms < 280; gap_ms += 17) {
        Typist typist = typist_start(SCHEME_STEP, 500, 30, true);
        World world = dangerous_world(20, false);
        for (int taps = 1; taps <= 30; taps++) {
            typist_tap(&typist, &world, RIGHT, NULL);
            typist_wait(&typist, &world, gap_ms);
            assert_true(spot_of(world.hero.body.at).col <= 1 + 5 + taps * 5 / 4);
        }
        assert_true(world.deaths == 0 && spot_of(world.hero.body.at).col == 19);
    }
}

TEST(letting_go_3_cells_before_a_ledge_never_falls_and_holding_on_does)
{
    for (int i = 0; i < 5 * KEYBOARDS; i++) {
        const int cols = 40 + i / KEYBOARDS;
        Typist typist = keyboard(i % KEYBOARDS);
        World world = dangerous_world(cols, false);
        typist_hold(&typist, &world, RIGHT, NULL);
        while (world.hero.body.at.x + 2.5F < (float)(cols - 3) * CELL_WIDTH)
            typist_tick(&typist, &world, NULL);
        Typist holder = typist;
        World doomed = world;
        typist.held = NULL;
        typist_wait(&typist, &world, 1500);
        typist_wait(&holder, &doomed, 1500);
        assert_true(world.deaths == 0 && doomed.deaths == 1);
    }
}

TEST(a_jump_from_a_run_is_whole_and_under_step_stops_on_landing)
{
    static const char *const jumps[] = {" ", UP, "\x1b[1;2C", "\x1b[c"};
    for (int i = 0; i < KEYBOARDS; i++) {
        Typist typist = keyboard(i);
        World world = plain_world("");
        run_up(&typist, &world);
        typist_tap(&typist, &world, jumps[i % COUNT_OF(jumps)], NULL);
        assert_true(length_of_jump(&typist, &world) >= 0.95F * 46 * 2.5F);
        typist_wait(&typist, &world, 200);
        assert_near(world.hero.body.speed.x, i < STEP_KEYBOARDS ? 0 : 2.5, 0);
    }
}

TEST(pressing_the_direction_again_in_a_jump_runs_on_with_no_stall)
{
    for (int i = 0; i < KEYBOARDS; i++) {
        Typist typist = keyboard(i);
        World world = plain_world("");
        run_up(&typist, &world);
        typist_tap(&typist, &world, " ", NULL);
        typist_wait(&typist, &world, 100 + 100 * (i % 7));
        typist_hold(&typist, &world, RIGHT, NULL);
        assert_int_equal(typist_wait(&typist, &world, 2500), 0);
    }
}

TEST(down_cuts_a_jump_short_and_the_opposite_key_turns_it)
{
    Typist typist = keyboard(0);
    World world = plain_world("");
    run_up(&typist, &world);
    typist_tap(&typist, &world, " ", NULL);
    typist_wait(&typist, &world, 80);
    Typist turner = typist;
    World turned = world;
    typist_tap(&typist, &world, DOWN, NULL);
    typist_tap(&turner, &turned, LEFT, NULL);
    assert_near(length_of_jump(&typist, &world), 8, 6);
    assert_true(length_of_jump(&turner, &turned) < -50 && world.tick < turned.tick - 10);
}

TEST(on_the_rope_a_direction_pumps_until_another_and_letting_go_keeps_it)
{
    Typist typist = keyboard(0);
    World world = plain_world("hook: anywhere");
    typist_tap(&typist, &world, "x", NULL);
    typist_wait(&typist, &world, 300);
    typist_tap(&typist, &world, RIGHT, NULL);
    typist_wait(&typist, &world, 3000);
    assert_true(world.hero.rope.held && world.hero.last.held == HOLD_RIGHT);
    typist_tap(&typist, &world, " ", NULL);
    typist_wait(&typist, &world, 200);
    assert_true(!world.hero.rope.held && holds(world.hero.last, HOLD_RIGHT));
}

TEST(latch_runs_until_down_or_a_ledge)
{
    Typist typist = typist_start(SCHEME_LATCH, 500, 30, false);
    World world = dangerous_world(100, false);
    typist_tap(&typist, &world, RIGHT, NULL);
    assert_int_equal(typist_wait(&typist, &world, 1000), 0);
    typist_tap(&typist, &world, " ", NULL);
    assert_int_equal(typist_wait(&typist, &world, 1500), 0);
    typist_tap(&typist, &world, DOWN, NULL);
    assert_true(typist_wait(&typist, &world, 500) > 24);
    typist_tap(&typist, &world, RIGHT, NULL);
    typist_wait(&typist, &world, 9000);
    assert_true(world.deaths == 0 && spot_of(world.hero.body.at).col == 99);
}

static World after_trace(const char *name, const char *first, int until_ms)
{
    Typist typist = typist_start(SCHEME_STEP, 500, 30, false);
    World world = plain_world("");
    typist_send(&typist, &world, first, 0, NULL);
    typist_play_trace(&typist, &world,
                      read_file(source_path(text_of("tests/data/keys/%s.tsv", name))), until_ms);
    return world;
}

TEST(what_xterm_sent_runs_and_jumps)
{
    assert_near(after_trace("xterm-hold", "", 1500).hero.body.speed.x, 2.5, 0);
    assert_near(after_trace("xterm-hold", "", 1800).hero.body.speed.x, 0, 0);
    const World jumping = after_trace("xterm-hold-jump", "", 1200);
    assert_true(jumping.hero.body.speed.x == 2.5F && jumping.hero.body.at.y < -45);
    assert_near(after_trace("xterm-right-up", "", 1400).hero.body.speed.x, 2.5, 0);
}

TEST(what_kitty_sent_is_truly_held)
{
    assert_near(after_trace("kitty-ssh-hold-jump", KITTY, 400).hero.body.speed.x, 2.5, 0);
    assert_near(after_trace("kitty-ssh-hold-jump", KITTY, 1100).hero.body.at.y, 9 - 33, 6);
    assert_near(after_trace("kitty-ssh-hold-jump", KITTY, 1800).hero.body.speed.x, 2.5, 0);
    assert_near(after_trace("kitty-ssh-hold-jump", KITTY, 1950).hero.body.speed.x, 0, 0);
    assert_near(after_trace("alacritty-locks-focus", KITTY, 6650).hero.body.speed.x, 2.5, 0);
    assert_near(after_trace("alacritty-locks-focus", KITTY, 6800).hero.body.speed.x, 0, 0);
}

TEST(shift_and_ctrl_jump_under_the_kitty_protocol)
{
    static const char *const keys[] = {KITTY "\x1b[57441;2u", KITTY "\x1b[57448;5u"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Typist typist = keyboard(0);
        World world = plain_world("");
        typist_tap(&typist, &world, keys[i], NULL);
        assert_true(typist_tick(&typist, &world, NULL) & DID_JUMP);
    }
}

TEST(a_terminal_that_promises_releases_and_sends_none_falls_back)
{
    Typist typist = keyboard(0);
    World world = dangerous_world(8, false);
    typist_tap(&typist, &world, KITTY RIGHT, NULL);
    typist_wait(&typist, &world, 2000);
    assert_true(world.deaths == 0 && controls_are_guessed(&typist.controls));
    const float from = world.hero.body.at.x;
    typist_tap(&typist, &world, LEFT, NULL);
    typist_wait(&typist, &world, 1000);
    assert_near(from - world.hero.body.at.x, 9, 3);
}

TEST(keys_that_arrive_in_a_burst_do_not_fling_the_player)
{
    Typist typist = keyboard(3);
    World world = plain_world("");
    const float from = world.hero.body.at.x;
    typist_tap(&typist, &world, "dddddddddddddddddddddddddddddd", NULL);
    typist_wait(&typist, &world, 2000);
    assert_true(world.hero.body.at.x - from <= 4 * CELL_WIDTH);
}

static Typist flowing(World *world)
{
    Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
    run_up(&typist, world);
    typist_tap(&typist, world, " ", NULL);
    assert_int_equal(typist_wait(&typist, world, 1200), 0);
    assert_int_equal(guess_unattended_run(&typist.controls.keys.guess), 1);
    return typist;
}

TEST(under_flow_holding_right_and_tapping_jump_and_rope_just_keeps_running)
{
    static const char *const taps[] = {" ", "x", "x", " ", " ", "x"};
    for (int i = STEP_KEYBOARDS; i < KEYBOARDS; i++) {
        Typist typist = keyboard(i);
        World world = plain_world("");
        run_up(&typist, &world);
        for (int tap = 0; tap < COUNT_OF(taps); tap++) {
            typist_tap(&typist, &world, taps[(i + tap) % COUNT_OF(taps)], NULL);
            assert_int_equal(typist_wait(&typist, &world, 300 + 90 * tap), 0);
        }
    }
}

TEST(under_flow_a_jump_from_standing_or_from_a_step_lands_and_stays)
{
    for (int step = 0; step < 2; step++) {
        Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
        World world = plain_world("");
        typist_tap(&typist, &world, step ? RIGHT : "z", NULL);
        typist_wait(&typist, &world, 100);
        typist_tap(&typist, &world, " ", NULL);
        assert_int_equal(length_of_jump(&typist, &world) > 50, step);
        assert_true(typist_wait(&typist, &world, 500) > 20);
    }
}

TEST(under_flow_down_or_a_tap_back_ends_a_run_without_stepping_back_and_a_hold_turns_it)
{
    for (int way = 0; way < 3; way++) {
        World world = plain_world("");
        Typist typist = flowing(&world);
        const float from = world.hero.body.at.x;
        (way == 2 ? typist_hold : typist_tap)(&typist, &world, way ? LEFT : DOWN, NULL);
        typist_wait(&typist, &world, 900);
        assert_near(world.hero.body.speed.x, way == 2 ? -2.5 : 0, 0);
        assert_true(way == 2 ||
                    (world.hero.body.at.x >= from && world.hero.body.at.x < from + 2 * CELL_WIDTH));
    }
}

TEST(under_flow_a_new_press_puts_the_repeats_back_in_charge)
{
    World world = plain_world("");
    Typist typist = flowing(&world);
    typist_hold(&typist, &world, RIGHT, NULL);
    assert_int_equal(typist_wait(&typist, &world, 1000), 0);
    typist_let_go(&typist, &world, NULL);
    assert_true(typist_wait(&typist, &world, 500) > 10);
}

static float length_of_leap_after_waiting(bool spikes, int wait_ms)
{
    World world = dangerous_world(50, spikes);
    Typist typist = flowing(&world);
    while (world.hero.body.speed.x != 0)
        typist_tick(&typist, &world, NULL);
    typist_wait(&typist, &world, wait_ms);
    assert_true(world.deaths == 0 && spot_of(world.hero.body.at).col >= 48);
    const float from = world.hero.body.at.x;
    typist_tap(&typist, &world, " ", NULL);
    typist_wait(&typist, &world, 500);
    return world.hero.body.at.x - from;
}

TEST(under_flow_a_run_waits_at_a_danger_and_a_jump_within_a_second_takes_it_on)
{
    for (int spikes = 0; spikes < 2; spikes++) {
        assert_near(length_of_leap_after_waiting(spikes, 700), 30 * 2.5, CELL_WIDTH);
        assert_near(length_of_leap_after_waiting(spikes, 1200), 0, 0);
    }
}

TEST(under_flow_a_throw_from_the_ground_keeps_the_run_through_the_swing)
{
    /* The last ones are thrown while the run waits at the edge. */
    for (int throw_ms = 2500; throw_ms <= 3600; throw_ms += 50) {
        Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
        World world = world_from(read_file(source_path("tests/released/1.0/maps/first-swing.map")));
        typist_hold(&typist, &world, RIGHT, NULL);
        typist_wait(&typist, &world, 1000);
        typist_tap(&typist, &world, "x", NULL);
        typist_wait(&typist, &world, throw_ms - 1000);
        typist_tap(&typist, &world, "x", NULL);
        typist_wait(&typist, &world, 700);
        assert_true(world.hero.rope.held && world.hero.last.held == HOLD_RIGHT);
        assert_int_equal(guess_unattended_run(&typist.controls.keys.guess), 1);
    }
}

TEST(under_flow_a_step_runs_on_if_a_swing_follows_but_not_after_a_miss)
{
    for (int hooks = 0; hooks < 2; hooks++) {
        Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
        World world = plain_world(hooks ? "hook: anywhere" : "");
        typist_tap(&typist, &world, RIGHT, NULL);
        typist_wait(&typist, &world, 300);
        typist_tap(&typist, &world, "x", NULL);
        typist_wait(&typist, &world, 600);
        assert_int_equal(guess_unattended_run(&typist.controls.keys.guess), hooks);
    }
}

TEST(under_flow_holding_up_ends_a_run)
{
    World world = plain_world("");
    Typist typist = flowing(&world);
    typist_hold(&typist, &world, UP, NULL);
    assert_true(typist_wait(&typist, &world, 2500) > 30);
}

TEST(under_flow_a_jump_just_before_landing_by_a_wall_does_not_kick_off_it)
{
    const char *wall = text_of("%45s\n", "#");
    World world = world_from(text_of(".\n%s%s%s%s%s%s @%43s\n%s\n", wall, wall, wall, wall, wall,
                                     wall, "#", "#############################################"));
    const float floor = world.hero.body.at.y;
    Typist typist = flowing(&world);
    typist_wait(&typist, &world, 1000);
    typist_tap(&typist, &world, " ", NULL);
    while (world.hero.body.speed.y <= 0 || world.hero.body.at.y < floor - 8)
        typist_tick(&typist, &world, NULL);
    typist_tap(&typist, &world, " ", NULL);
    unsigned events = 0;
    for (int tick = 0; tick < 10; tick++)
        events |= typist_tick(&typist, &world, NULL);
    assert_int_equal(events & (DID_JUMP | DID_WALL_JUMP | DID_LAND), DID_JUMP | DID_LAND);
}

TEST(under_flow_a_run_stops_before_a_creature_that_cannot_be_stomped)
{
    World world =
        world_from(text_of("1: urchin to 2 in 36000\n\n @%57s\n%s\n", "1 2",
                           "############################################################"));
    Typist typist = flowing(&world);
    typist_wait(&typist, &world, 3000);
    assert_true(world.deaths == 0 && spot_of(world.hero.body.at).col >= 50);
}

TEST(a_terminal_that_grants_only_the_first_flag_is_guessed_for)
{
    Typist typist = keyboard(0);
    World world = plain_world("");
    const float from = world.hero.body.at.x;
    typist_tap(&typist, &world, "\x1b[?0u\x1b[?1u" RIGHT, NULL);
    typist_wait(&typist, &world, 1500);
    assert_near(world.hero.body.at.x - from, 9, 3);
}

TEST(a_bare_press_after_true_releases_goes_back_to_guessing)
{
    /* Some terminals mark a press as one. kitty does not, so there the doubt takes longer. */
    static const char *const firsts[] = {KITTY "\x1b[1;1:1C\x1b[1;1:3C", KITTY RIGHT "\x1b[1;1:3C"};
    for (int i = 0; i < COUNT_OF(firsts); i++) {
        Typist typist = keyboard(0);
        World world = plain_world("");
        typist_tap(&typist, &world, firsts[i], NULL);
        typist_wait(&typist, &world, 500);
        const float from = world.hero.body.at.x;
        typist_tap(&typist, &world, RIGHT, NULL);
        typist_wait(&typist, &world, 1200);
        assert_true(controls_are_guessed(&typist.controls) && world.hero.body.speed.x == 0);
        assert_true(i == 1 || world.hero.body.at.x - from <= 12);
    }
}

TEST(under_win32_input_mode_keys_are_truly_held_through_a_short_hop)
{
    Typist typist = typist_start(SCHEME_FLOW, 500, 30, false);
    World world = plain_world("");
    const float floor = world.hero.body.at.y;
    typist_tap(&typist, &world, "\x1b[39;77;0;1;256;1_", NULL);
    assert_int_equal(typist_wait(&typist, &world, 300), 0);
    typist_tap(&typist, &world, "\x1b[32;57;32;1;0;1_", NULL);
    typist_wait(&typist, &world, 50);
    typist_tap(&typist, &world, "\x1b[32;57;32;0;0;1_", NULL);
    assert_true(world.hero.body.at.y < floor && length_of_jump(&typist, &world) < 70);
    assert_int_equal(typist_wait(&typist, &world, 1500), 0);
    typist_tap(&typist, &world, "\x1b[39;77;0;0;256;1_", NULL);
    typist_tick(&typist, &world, NULL);
    assert_true(world.hero.last.held == 0 && world.hero.body.speed.x < 2.5F);
}
