#include "game/rating_text.h"
#include "support/worlds.h"

static const char *rating_of(const char *map)
{
    const World start = world_from(text_of("physics: acrobat\n%s", map));
    Rater *rater = rater_new(&start);
    Buffer text = {0};
    while (rater_run(rater))
        continue;
    rating_write(&text, &rater->rating, 1);
    rater_free(rater);
    return keep_text(&text);
}

static long figure(const char *rating, const char *key)
{
    assert_has(rating, key);
    return strtol(strstr(rating, key) + strlen(key), NULL, 10);
}

TEST(a_corridor_falls_to_blind_rhythms_forgives_all_and_needs_no_rope)
{
    const char *rating =
        rating_of("@         C                   E\n###############################\n");
    assert_has(rating, "winnable: yes\nwithout_releases: yes\nneeds_rope: no\npar: 3\nblind_wins: "
                       "80\nforgiveness: 100\nswing_ticks: 0\n");
    assert_has(rating, "stretch_2: from 1:11, 1.1 s, no rope, passed blind, forgiveness 100\n");
}

TEST(a_level_that_turns_back_falls_to_none_and_names_the_stretch_that_stops_them)
{
    const char *rating = rating_of("%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                                   "%@        C                  %\n"
                                   "%%%%%%%%%%%%%%%%%%%%%%%%%%   %\n"
                                   "%E                           %\n"
                                   "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n");
    assert_int_equal(figure(rating, "blind_wins: "), 0);
    assert_has(strstr(rating, "stretch_1"), "passed blind");
    assert_has(strstr(rating, "stretch_2"), "not blind");
}

static const char *rating_of_gap(int gap)
{
    return rating_of(
        text_of("@%*s\n%%%%%%%%%%%%%%%%%%%%%*s%%%%%%%%%%%%%%%%%%%%\n.\n", gap + 18, "E", gap, ""));
}

TEST(forgiveness_falls_as_a_gap_widens_and_is_not_that_of_the_solvers_own_line)
{
    assert_int_equal(figure(rating_of_gap(8), "forgiveness: "), 100);
    const char *wide = rating_of_gap(16);
    assert_in_range(figure(wide, "forgiveness: "), 10, 80);
    assert_has(wide, "dies at 4:");
    assert_string_equal(rating_of_gap(22), "winnable: no\n");
}

TEST(a_gap_under_a_ring_needs_the_rope_and_its_swing_is_timed)
{
    const char *rating = rating_of(".                o\n\n\n\n\n@                                 "
                                   "E\n%%%%%                         %%%%%%\n\n\n\n\n.\n");
    assert_has(rating, "needs_rope: yes");
    assert_int_equal(figure(rating, "swings: "), 1);
    assert_in_range(figure(rating, "swing_ticks: "), 11, 60);
}

TEST(a_checkpoint_between_a_drop_and_a_gate_is_named_as_a_trap)
{
    const char *rating = rating_of("%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                                   "%    T                   %\n"
                                   "%                        %\n"
                                   "% @                      %\n"
                                   "%%%%%%%%%%%%%%%%%%%%%    %\n"
                                   "%%%%%%%%%%%%%%%%%%%%%    %\n"
                                   "%%%%%%%%%%%%%%%%%%%%%    %\n"
                                   "%%%%%%%%%%%%%%%%%%%%%    %\n"
                                   "%%%%%%%%%%%%%%%%%%%%%    %%%%%%%%%%%\n"
                                   "%%%%%%%%%%%%%%%%%%%%%      C   G  E%\n"
                                   "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n");
    assert_true(strstr(rating, "no way on after a death") > strstr(rating, "stretch_2"));
}

TEST(a_level_does_not_need_the_rope_where_its_route_does_without)
{
    const World start = world_from("physics: acrobat\n\n@      E\n########\n");
    Rater *rater = rater_new(&start);
    rater_take_route(rater, script_from("60 right", start.tuning));
    /* As if the search for a way without the rope had given up. */
    rater->solver = solver_new(&(SearchState){.world = start}, (SolverOptions){0});
    rater->solver->status = SOLVER_GAVE_UP;
    rater_run(rater);
    const bool needs_rope = rater->stage == RATER_ROPE || rater->rating.needs_rope;
    rater_free(rater);
    assert_false(needs_rope);
}
