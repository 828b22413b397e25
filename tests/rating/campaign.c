/* What `grapnel rate` must say of the campaign. It is slow, so it is a program of its own. */
#include "solve/blind.h"
#include "solve/rater.h"
#include "support/worlds.h"

enum { WORLDS = 6, GENTLE_LEVELS = 3 };

static const int least_forgiveness[WORLDS] = {90, 75, 70, 60, 50, 15};

enum { HARD_SIDE_FORGIVENESS = 10 };

/*
 * Forgiveness shifts the keys of a whole leap with no one watching. A ride on the bird is one leap
 * of 20 seconds, so the simulated player judges the finale, in the unit tests.
 */
static int forgiveness_asked(const PackEntry *level)
{
    return level->role == LEVEL_HARD_SIDE ? HARD_SIDE_FORGIVENESS
           : level->role == LEVEL_FINALE  ? 0
                                          : least_forgiveness[level->chapter - 1];
}

/* The levels off the path are long, so they get only a brief rating. */
static const Rating *rating_of(int index)
{
    static Rater *raters[64];
    static Level levels[COUNT_OF(raters)];
    assert_true(index < COUNT_OF(raters));
    if (!raters[index]) {
        level_copy(&levels[index], level_from(shipped(index)->text));
        const Tuning tuning = level_own_tuning(&levels[index]);
        raters[index] = rater_new((World[]){world_start(&levels[index].map, &tuning)});
        raters[index]->kind_enough = forgiveness_asked(shipped(index));
        raters[index]->is_brief = shipped(index)->role != LEVEL_ON_PATH;
        rater_take_route(raters[index], script_from(shipped(index)->route, tuning));
        while (rater_run(raters[index]))
            continue;
    }
    return &raters[index]->rating;
}

TEST(no_blind_rhythm_wins_the_path_from_the_fourth_level_on)
{
    for (int i = GENTLE_LEVELS; i < pack_length(campaign_pack()); i++)
        require(shipped(i)->role != LEVEL_ON_PATH || rating_of(i)->blind_wins == 0, "%d win %s",
                rating_of(i)->blind_wins, shipped(i)->id.name);
}

TEST(no_rhythm_that_turns_with_the_route_wins_a_level_off_the_path)
{
    for (int i = 0; i < pack_length(campaign_pack()); i++)
        require(shipped(i)->role == LEVEL_ON_PATH || rating_of(i)->turning_wins == 0, "%d win %s",
                rating_of(i)->turning_wins, shipped(i)->id.name);
}

TEST(such_rhythms_do_win_daybreak)
{
    assert_true(rating_of(shipped_index("daybreak"))->turning_wins > BLIND_RHYTHMS / 10);
}

TEST(after_the_first_world_they_pass_under_a_quarter_of_the_stretches_that_need_the_rope)
{
    int roped = 0;
    int passed = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        const Rating *rating = rating_of(i);
        for (int k = 0; shipped(i)->chapter > 1 && shipped(i)->role == LEVEL_ON_PATH &&
                        k < rating->stretch_count;
             k++) {
            roped += rating->stretches[k].needs_rope;
            passed += rating->stretches[k].needs_rope && rating->stretches[k].is_passed_blind;
        }
    }
    print_message("%d of %d\n", passed, roped);
    assert_true(4 * passed < roped);
}

TEST(under_15_percent_of_the_swings_on_the_par_routes_are_short)
{
    Swings all = {0};
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        all.count += rating_of(i)->swings.count;
        all.short_count += rating_of(i)->swings.short_count;
    }
    print_message("%d of %d\n", all.short_count, all.count);
    assert_true(100 * all.short_count < 15 * all.count);
}

TEST(every_stretch_is_as_forgiving_as_its_world_asks)
{
    for (int i = 0; i < pack_length(campaign_pack()); i++)
        require(rating_of(i)->forgiveness >= forgiveness_asked(shipped(i)), "%s has %d",
                shipped(i)->id.name, rating_of(i)->forgiveness);
}

TEST(there_is_a_way_on_from_every_checkpoint_after_a_death)
{
    for (int i = 0; i < pack_length(campaign_pack()); i++)
        for (int k = 0; k < rating_of(i)->stretch_count; k++)
            require(!rating_of(i)->stretches[k].is_trap, "%s, stretch %d", shipped(i)->id.name,
                    k + 1);
}

TEST(each_world_needs_the_rope)
{
    int roped[WORLDS] = {0};
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        roped[shipped(i)->chapter - 1] += rating_of(i)->needs_rope;
    }
    for (int world = 1; world <= WORLDS; world++)
        assert_true(roped[world - 1] >= (world == 3 ? 3 : 5));
}
