/* The twelve levels for two, and the solver by turns. */
#include "solve/blind.h"
#include "solve/rater.h"
#include "support/stage.h"
#include "support/typist.h"

enum { DUO_LEVELS = 12, DOOMED_STATES = 2500 };

static const PackEntry *duo(int index)
{
    return &duo_pack()->entries[index];
}

static World after(int index, const char *route)
{
    World world = world_from(duo(index)->text);
    play(&world, route);
    require(world.won && world.deaths == 0, "%s is not won", duo(index)->id.name);
    return world;
}

static bool takes_turns(const Script *script)
{
    for (const ScriptLine *line = script->lines; line != script_end(script); line++)
        if (!holds(line->actions.of[0], HOLD_ALONE) && !holds(line->actions.of[1], HOLD_ALONE))
            return false;
    return true;
}

TEST(each_is_won_by_turns_and_faster_by_two_who_move_together)
{
    assert_int_equal(duo_pack()->count, DUO_LEVELS);
    for (int i = 0; i < DUO_LEVELS; i++) {
        const World by_turns = after(i, duo(i)->route);
        const World together = after(i, stored_route(duo(i)->id.name, "together"));
        require(world_is_pair(&by_turns) &&
                    takes_turns(script_from(duo(i)->route, by_turns.tuning)) &&
                    together.tick < by_turns.tick && together.tick == duo(i)->record_ticks &&
                    by_turns.tick < duo(i)->par_ticks,
                "%s", duo(i)->id.name);
        for (int other = 0; other < campaign_pack()->count; other++)
            assert_string_not_equal(campaign_pack()->entries[other].title, duo(i)->title);
        assert_int_equal(after(i, stored_route(duo(i)->id.name, "gems")).gem_count,
                         duo(i)->gem_count);
    }
}

TEST(each_is_won_by_key_bytes_with_no_releases)
{
    for (int i = 0; i < DUO_LEVELS; i++) {
        Typist typist = typist_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS, USUAL_REPEAT_HERTZ, true);
        World world = world_from(duo(i)->text);
        typist_play_trace(&typist, &world, stored_route(duo(i)->id.name, "keys"), 300000);
        require(world.won && world.deaths == 0, "%s", duo(i)->id.name);
    }
}

static bool is_solved(World world, int states)
{
    Solver *solver = solver_new(&(SearchState){.world = world}, (SolverOptions){.human = true});
    const bool is_found = solver_run(solver, states) == SOLVER_FOUND;
    solver_free(solver);
    return is_found;
}

/* `grapnel rate` looks for much longer. */
TEST(none_is_won_by_one_climber_or_by_two_who_do_the_same)
{
    World easy =
        world_from("climbers: 2\nphysics: acrobat\n\n@                E\n#######    #######\n");
    assert_true(is_solved(easy, DOOMED_STATES));
    easy.climber_count = 1;
    assert_true(is_solved(easy, DOOMED_STATES));
    for (int i = 0; i < DUO_LEVELS; i++) {
        World world = world_from(duo(i)->text);
        for (int rhythm = 0; rhythm < 4; rhythm++)
            require(!blind_wins(&world, 1, rhythm), "%s", duo(i)->id.name);
        world.climber_count = 1;
        require(!is_solved(world, DOOMED_STATES), "%s", duo(i)->id.name);
    }
}

TEST(rate_finds_by_turns_that_a_wall_needs_a_partner)
{
    const World start = world_from(
        "climbers: 2\nphysics: acrobat\n\n"
        "           E\n        %%%%\n        %%%%\n        %%%%\n  @     %%%%\n%%%%%%%%%%%%\n");
    Rater *rater = at_end(rater_new(&start), (void (*)(void *))rater_free);
    while (rater_run(rater))
        continue;
    const Rating *rating = &rater->rating;
    assert_true(rating->winnable && rating->without_releases && rating->needs_partner);
    assert_true(takes_turns(&rating->route) && !rating->needs_rope);
}

TEST(both_climbers_are_on_the_smallest_screen_or_the_usual_one_throughout)
{
    for (int i = 0; i < DUO_LEVELS; i++) {
        Stage *stage =
            stage_open(duo(i)->text, i % 2 ? 80 : 40, i % 2 ? 24 : 16, full_look(DEPTH_NONE, 1));
        stage->route =
            script_from(stored_route(duo(i)->id.name, "together"), stage->playback.world.tuning);
        stage_draw(stage);
        assert_has(stage_text(stage), i % 2 ? "  partner: loose " : " & loose ");
        while (stage_follow_route(stage)) {
            if (stage->playback.world.tick % 5)
                continue;
            stage_draw(stage);
            require(stage_count(stage, '@') == 1 && stage_count(stage, '&') == 1, "%s:\n%s",
                    duo(i)->id.name, stage_text(stage));
        }
    }
}

TEST(a_partner_who_runs_half_a_cell_ahead_stays_on_that_side)
{
    Stage *stage =
        stage_open("climbers: 2\ngoal: none\n\n.\n.\n.\n   @\n##############################\n", 60,
                   12, (Look){.depth = DEPTH_NONE, .zoom = 1});
    stage_play(stage, "1 - / right, 9 right / right");
    for (int tick = 0; tick < 20; tick++) {
        stage_play(stage, "1 right / right");
        assert_has(stage_text(stage), "@&");
    }
}

TEST(with_no_colour_it_shows_who_is_dug_in_and_whether_the_tether_is_taut)
{
    Stage *stage =
        stage_open("climbers: 2\ngoal: none\n\n.\n.\n.\n   @\n##############################\n", 60,
                   12, (Look){.depth = DEPTH_NONE, .zoom = 1});
    stage_play(stage, "24 right / down, 20 - / down");
    assert_has(stage_text(stage), "/&\\....");
    assert_has(stage_text(stage), "partner: dug in   slack");
    stage_play(stage, "40 right / down, 1 down here / -");
    assert_has(stage_text(stage), "&----");
    assert_has(stage_text(stage), "--/@\\");
    assert_has(stage_text(stage), "partner: loose    taut");
    assert_has(stage_text(stage), "here!");
}
