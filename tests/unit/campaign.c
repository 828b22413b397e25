#include <glob.h>

#include "core/step.h"
#include "format/level_reader.h"
#include "solve/shortcut.h"
#include "solve/solver.h"
#include "support/dice.h"
#include "support/invariants.h"
#include "support/mortal.h"
#include "support/typist.h"
#include "support/worlds.h"

static World start_of(int index)
{
    return world_from(shipped_text(index));
}

/* Returns the longest time between checkpoints. */
static int assert_human_win(World world, const Script *route, const char *name)
{
    Playback playback = {.world = world};
    int longest = 0;
    for (int last = 0; playback_step(&playback, route); world = playback.world) {
        const Actions held = playback.world.hero.last;
        require(world.tick % HUMAN_TICKS == 0 || actions_equal(held, world.hero.last),
                "%s: keys change on tick %d", name, world.tick);
        require(!holds(held, HOLD_AIM) && (!world.hero.body.jump.can_cut || holds(held, HOLD_JUMP)),
                "%s: aims, or cuts a jump", name);
        longest = max_int(longest, world.tick - last);
        last = playback.world.events & DID_CHECKPOINT ? world.tick : last;
    }
    require(world.won && world.deaths == 0, "%s: the route does not win", name);
    return longest;
}

static Solver *solved(World world, SolverOptions request, int states)
{
    Solver *solver =
        at_end(solver_new(&(SearchState){.world = world}, request), (void (*)(void *))solver_free);
    for (; states > 0 && solver_run(solver, 100) == SOLVER_WORKING; states -= 100)
        continue;
    return solver;
}

enum { WORLDS = 6, MUSEUM = 3 };

TEST(the_campaign_has_six_worlds_of_levels_that_fit_the_screen_and_each_has_an_idea)
{
    static const char *const themes[WORLDS] = {"meadow",  "cavern", "museum",
                                               "glacier", "forge",  "loft"};
    assert_int_equal(shipped(pack_length(campaign_pack()) - 1)->chapter, WORLDS);
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        const Level *level = level_from(shipped_text(i));
        assert_int_equal(shipped_index(shipped(i)->id.name), i);
        assert_string_equal(level->theme, themes[shipped(i)->chapter - 1]);
        assert_true(level->name[0] && level->hint[0] && level->par_ticks > 0);
        assert_true(level->camera != CAMERA_STATIC ||
                    (level->map.cols <= 80 && level->map.rows <= 21));
        assert_memory_equal(shipped_text(i), "; idea: ", 8);
        assert_true(shipped(i)->chapter == MUSEUM || level_preset(level, NULL) == PRESET_ACROBAT);
        assert_true((shipped(i)->chapter == WORLDS && level->role == LEVEL_ON_PATH) ==
                    (level->unlock_gems > 0));
    }
}

static int zones_of(const Map *map, ZoneKind kind)
{
    int count = 0;
    for (int i = 0; i < map->zone_count; i++)
        count += map->zones[i].kind == kind;
    return count;
}

TEST(each_world_hides_a_secret_and_ends_in_a_set_piece)
{
    int secrets = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        const Map *map = start_of(i).map;
        const int world = shipped(i)->chapter;
        secrets += map->secret_count;
        if (shipped(i)->role != LEVEL_ON_PATH || shipped(i + 1)->role == LEVEL_ON_PATH)
            continue;
        assert_int_equal(secrets, world);
        assert_true(world == WORLDS || (world == MUSEUM ? zones_of(map, ZONE_GRAVITY) >= 3
                                                        : zones_of(map, ZONE_CHASE) > 0));
    }
}

/* It goes four columns to the right for each row that it gains or loses, and never back by 20. */
static bool runs_left_to_right(int index)
{
    Playback playback = {.world = start_of(index)};
    const Spot start = spot_of(playback.world.hero.body.at);
    const Script *route = script_from(shipped(index)->route, playback.world.tuning);
    Spot at = start;
    for (int furthest = start.col; playback_step(&playback, route);
         furthest = max_int(furthest, at.col)) {
        at = spot_of(playback.world.hero.body.at);
        if (furthest - at.col > 20)
            return false;
    }
    return at.col - start.col > 4 * abs(at.row - start.row);
}

TEST(at_most_a_third_of_the_levels_simply_run_from_left_to_right)
{
    int corridors = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++)
        corridors += runs_left_to_right(i);
    print_message("%d of %d\n", corridors, pack_length(campaign_pack()));
    assert_true(3 * corridors <= pack_length(campaign_pack()));
}

TEST(the_first_swing_comes_in_the_first_seconds_of_the_first_level)
{
    Playback playback = {.world = start_of(0)};
    const Script *route = script_from(shipped(0)->route, playback.world.tuning);
    while (!playback.world.hero.rope.held)
        assert_true(playback_step(&playback, route));
    assert_true(playback.world.tick < 5 * TICKS_PER_SECOND);
}

/* The level with its exits moved on to its roof; NULL if it has no roof, or no way out. */
static const char *roof_as_goal(const char *map)
{
    Document document;
    Faults faults = {0};
    Buffer text = {0};
    int roofed = 0;
    document_parse(&document, span_of(map), &faults);
    document_set(&document, "goal", "");
    for (int cell = 0; cell < document.cols * document.rows; cell++)
        document.cells[cell] = document.cells[cell] == 'E' ? ' ' : document.cells[cell];
    for (int col = 0; col < document.cols; col++) {
        const bool wall = strchr("#%~", (int)*document_cell(&document, (Spot){col, 0}));
        buffer_puts(&document.header, wall ? "E" : ".");
        roofed += wall;
    }
    buffer_puts(&document.header, "\n");
    document_write(&text, &document);
    const bool open = roofed > 0 && roofed < document.cols;
    document_free(&document);
    const char *level = keep_text(&text);
    return open ? level : NULL;
}

static bool short_search_wins(const char *map)
{
    return solved(world_from(map), (SolverOptions){0}, 20000)->status == SOLVER_FOUND;
}

TEST(a_short_search_finds_the_way_on_to_a_leaky_roof_and_on_to_no_levels)
{
    const char *leaky = text_of("physics: acrobat\n#########   ####################\n"
                                "%%         o%21s\n%%\n%%\n%%\n%%\n%% @%28s%%\n"
                                "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n",
                                "%", "E");
    assert_true(short_search_wins(roof_as_goal(leaky)));
    int searched = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        const char *level = roof_as_goal(shipped_text(i));
        require(!level || !short_search_wins(level), "%s", shipped(i)->id.name);
        searched += level != NULL;
    }
    assert_true(searched > 0);
}

TEST(the_built_in_levels_are_the_files_in_maps)
{
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        glob_t found;
        assert_int_equal(glob(source_path(text_of("maps/*/[0-9][0-9]-%s.*", shipped(i)->id.name)),
                              0, NULL, &found),
                         0);
        assert_int_equal(found.gl_pathc, 2);
        assert_string_equal(shipped(i)->text, read_file(found.gl_pathv[0]));
        assert_string_equal(shipped(i)->route, read_file(found.gl_pathv[1]));
        globfree(&found);
    }
}

TEST(every_level_is_won_within_par_by_its_human_route)
{
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        const Level *level = level_from(shipped_text(i));
        const Script *route = script_from(shipped(i)->route, level_own_tuning(level));
        const int longest = assert_human_win(start_of(i), route, shipped(i)->id.name);
        assert_true(route->ticks <= level->par_ticks);
        assert_true(shipped(i)->chapter > 2 || shipped(i)->role == LEVEL_OPEN ||
                    longest <= 20 * TICKS_PER_SECOND);
    }
}

TEST(every_record_is_the_time_of_a_stored_route_and_no_slower_than_the_par_route)
{
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        World world = start_of(i);
        play(&world, stored_route(shipped(i)->id.name, "record"));
        require(world.won && world.tick == shipped(i)->record_ticks &&
                    world.tick <= script_from(shipped(i)->route, world.tuning)->ticks,
                "%s", shipped(i)->id.name);
    }
}

TEST(every_par_follows_from_a_run_of_the_simulated_player_and_they_add_up_to_half_an_hour)
{
    int total = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        const World start = start_of(i);
        World world = start;
        const char *run = stored_route(shipped(i)->id.name, "played");
        const int route_ticks = script_from(shipped(i)->route, world.tuning)->ticks;
        play(&world, run);
        require(world.won && world.tick > shipped(i)->record_ticks &&
                    shipped(i)->par_ticks == mortal_par_ticks(&start,
                                                              script_from(run, start.tuning),
                                                              route_ticks, shipped(i)->chapter),
                "%s", shipped(i)->id.name);
        total += shipped(i)->par_ticks;
    }
    assert_true(total >= 30 * 60 * TICKS_PER_SECOND);
}

TEST(the_simulated_player_catches_the_bird_with_few_deaths)
{
    World world = start_of(shipped_index("the-sun-thief"));
    play(&world, stored_route("the-sun-thief", "played"));
    assert_true(world.won && world.deaths <= 3);
}

TEST(the_simulated_player_slips_differently_each_time_and_still_wins)
{
    const int index = shipped_index("the-roost");
    const World start = start_of(index);
    const Script *route = script_from(shipped(index)->route, start.tuning);
    int ticks[2];
    for (int seed = 0; seed < COUNT_OF(ticks); seed++) {
        Script run = mortal_play(&start, route, (uint32_t)seed);
        Playback playback = {.world = start};
        playback_finish(&playback, &run);
        script_free(&run);
        assert_true(playback.world.won);
        ticks[seed] = playback.world.tick;
    }
    assert_int_not_equal(ticks[0], ticks[1]);
}

TEST(a_shortcut_is_faster_than_the_route_that_it_starts_from_and_wins)
{
    const int index = shipped_index("first-swing");
    const World start = start_of(index);
    const Script *route = script_from(shipped(index)->route, start.tuning);
    for (int strays = 0; strays <= 1; strays++) {
        Shortcut *shortcut = shortcut_new(&start, route, (ShortcutPlan){16, 5, strays});
        while (shortcut_run(shortcut))
            continue;
        Script faster = shortcut_route(shortcut);
        Playback playback = {.world = start};
        playback_finish(&playback, &faster);
        shortcut_free(shortcut);
        script_free(&faster);
        assert_true(playback.world.won && playback.world.deaths == 0);
        assert_true(playback.world.tick < route->ticks);
    }
}

/* A hash of the order in which a stored route takes the gems. */
static uint64_t gem_order(int index, const char *name, int *ticks)
{
    Playback playback = {.world = start_of(index)};
    const Script *route =
        script_from(stored_route(shipped(index)->id.name, name), playback.world.tuning);
    uint64_t order = HASH_START;
    while (playback_step(&playback, route))
        if (playback.world.events & DID_GEM)
            order = hash_mix(order, (int64_t)playback.world.gems_taken.words[0]);
    require(playback.world.won && playback.world.deaths == 0, "%s, %s", shipped(index)->id.name,
            name);
    *ticks = playback.world.tick;
    return order;
}

TEST(each_of_five_open_levels_has_three_ways_round_and_the_bold_one_saves_a_third)
{
    int worlds = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        if (shipped(i)->role != LEVEL_OPEN)
            continue;
        int safe_ticks = 0;
        int ticks = 0;
        const uint64_t safe = gem_order(i, "safe", &safe_ticks);
        const uint64_t other = gem_order(i, "other", &ticks);
        const uint64_t bold = gem_order(i, "bold", &ticks);
        require(safe != other && safe != bold && other != bold && 3 * ticks <= 2 * safe_ticks, "%s",
                shipped(i)->id.name);
        assert_int_equal(start_of(i).map->goal, GOAL_GEMS);
        assert_int_equal(shipped(i)->chapter, ++worlds);
    }
    assert_int_equal(worlds, 5);
}

TEST(each_world_has_a_hard_side_of_short_stretches_that_says_what_keys_it_wants)
{
    int worlds = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        if (shipped(i)->role != LEVEL_HARD_SIDE)
            continue;
        const Script *route = script_from(shipped(i)->route, start_of(i).tuning);
        assert_true(assert_human_win(start_of(i), route, shipped(i)->id.name) <=
                    15 * TICKS_PER_SECOND);
        assert_true(route->ticks >= 90 * TICKS_PER_SECOND);
        assert_has(level_from(shipped_text(i))->hint, "releases");
        assert_int_equal(shipped(i)->chapter, ++worlds);
    }
    assert_int_equal(worlds, WORLDS);
}

TEST(every_gem_and_secret_of_every_level_is_collected_by_its_route)
{
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        World world = start_of(i);
        play(&world, stored_route(shipped(i)->id.name, "gems"));
        require(world.won && world.deaths == 0 && world.gem_count == world.map->gem_count &&
                    world.has_secret == (world.map->secret_count > 0),
                "%s", shipped(i)->id.name);
    }
}

TEST(the_five_worlds_are_won_by_key_bytes_with_no_releases)
{
    for (int i = 0; shipped(i)->chapter < WORLDS; i++) {
        Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
        World world = start_of(i);
        if (shipped(i)->role == LEVEL_HARD_SIDE)
            continue;
        typist_play_trace(&typist, &world, stored_route(shipped(i)->id.name, "keys"), 300000);
        require(world.won && world.deaths == 0, "%s", shipped(i)->id.name);
    }
}

TEST(random_play_of_every_level_under_every_preset_breaks_no_invariant)
{
    const char *asked = getenv("GRAPNEL_SOAK_TICKS");
    const long ticks =
        (asked ? strtol(asked, NULL, 10) : 300000) / (campaign_pack()->count * PRESET_COUNT) + 1;
    for (int run = 0; run < campaign_pack()->count * PRESET_COUNT; run++) {
        Dice dice = {(uint64_t)run};
        World start = start_of(run / PRESET_COUNT);
        start.tuning = preset_tuning((Preset)(run % PRESET_COUNT));
        World world = start;
        for (long tick = 0; tick < ticks; tick++) {
            if (tick % 500 == 0 || world.won) {
                world = start;
                world.checkpoint = dice_roll(&dice, world.map->checkpoint_count + 1) - 1;
                world_respawn(&world);
            }
            world_step(&world, dice_actions(&dice, &world));
            const char *broken = broken_invariant(&world);
            require(!broken, "%s, %s, tick %ld: %s", shipped(run / PRESET_COUNT)->id.name,
                    preset_names[run % PRESET_COUNT], tick, broken);
        }
    }
}

static const char obstacles[] = "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                                "                        %\n"
                                "  K             *       %\n"
                                " ===                    %\n"
                                "                        D\n"
                                "       @                D   E\n"
                                "############    ##############\n";

TEST(the_solver_fetches_keys_and_gems_under_every_preset)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        World world =
            world_from(text_of("physics: %s\nhook: none\n%s", preset_names[preset], obstacles));
        const Solver *solver =
            solved(world, (SolverOptions){.human = true, .all_gems = true}, 100000);
        Playback playback = {.world = world};
        assert_human_win(world, &solver->route, preset_names[preset]);
        playback_finish(&playback, &solver->route);
        assert_int_equal(playback.world.gem_count, 1);
    }
}

/* Each floor is left by a drop, near to which is a gem on the floor below. */
static const char *floors_with(const char *top_row, int floors)
{
    Buffer text = {0};
    buffer_printf(&text, "%%%45s\n%s\n", "%", top_row);
    for (int floor = 1; floor < floors; floor++) {
        buffer_puts(&text, "%%%%%%%%%%   %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n");
        for (int row = 0; row < 5; row++)
            buffer_printf(&text, "%%%45s\n", "%");
        buffer_printf(&text, "%%%15s%28s %%\n", "*", floor + 1 < floors ? "*" : "E");
    }
    buffer_puts(&text, "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n");
    return keep_text(&text);
}

TEST(the_solver_takes_every_gem_where_the_way_leads_only_down)
{
    for (int floors = 2; floors <= 4; floors++) {
        Playback playback = {.world = world_from(floors_with(
                                 "%      @                              *      %", floors))};
        playback_finish(&playback,
                        &solved(playback.world, (SolverOptions){.all_gems = true}, 2000000)->route);
        assert_true(playback.world.won);
        assert_int_equal(playback.world.gem_count, 2 * floors - 2);
    }
}

TEST(the_solver_soon_learns_which_gems_come_before_each_drop)
{
    Playback playback = {
        .world = world_from("%                                                          %\n"
                            "%*             @                  *     *     *     *    * %\n"
                            "%%%%%%%%%%%%%%%%%   %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%*               *                                       * %\n"
                            "%%%%%%%%%%%%%%%%%%%%%%%   %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%                                                          %\n"
                            "%  E             *     *     *                             %\n"
                            "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n")};
    playback_finish(&playback,
                    &solved(playback.world, (SolverOptions){.all_gems = true}, 60000)->route);
    assert_true(playback.world.won);
    assert_int_equal(playback.world.gem_count, 12);
}

TEST(the_solver_finds_a_human_route_by_rope)
{
    const int index = shipped_index("first-swing");
    assert_human_win(start_of(index),
                     &solved(start_of(index), (SolverOptions){.human = true}, 200000)->route,
                     "first-swing");
}

TEST(the_solver_gives_up_and_says_how_far_it_got)
{
    const Solver *solver =
        solved(world_from("%%%%%%\n@  D E\n%%%%%%\n"), (SolverOptions){0}, 100000);
    Buffer text = {0};
    assert_true(solver->status == SOLVER_GAVE_UP && !solver->ran_out_of_room);
    solver_describe(solver, 1, &text);
    assert_has(keep_text(&text), "as far as line 2, column 3");
}
