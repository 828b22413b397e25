/* A few generated levels. `make generated-levels` rates many more. */
#include "support/generated.h"

#include <inttypes.h>

#include "base/hash.h"
#include "game/daily.h"
#include "support/check.h"

/*
 * If a hash changes, then so have the daily levels and every shared seed. Where that is meant,
 * raise GENERATOR_VERSION.
 */
static const struct {
    const char *date;
    uint64_t hash;
} days[] = {
    {"2027-01-04", 0x59f695ff1e98b6c8},
    {"2027-01-07", 0x721078e599f6fb0e},
    {"2027-01-09", 0xced311c11532774b},
};

TEST(some_days_levels_are_as_they_were_and_pass_a_full_rating)
{
    for (int i = 0; i < COUNT_OF(days); i++) {
        Day day = 0;
        assert_true(day_parse(span_of(days[i].date), &day));
        const char *map = generated_map(daily_seed(day));
        const uint64_t hash = hash_text(HASH_START, map, strlen(map));
        assert_has(map, "; Made by version 2 of `grapnel generate --seed 202701");
        require(hash == days[i].hash, "%s has the hash 0x%016" PRIx64, days[i].date, hash);
        const char *shortfall = generated_shortfall(map, daily_seed(day).difficulty);
        require(!shortfall, "%s: %s", days[i].date, shortfall);
    }
}

TEST(no_shape_comes_twice_in_any_seven_days)
{
    Day first = 0;
    assert_true(day_parse(span_of("2027-01-01"), &first));
    for (Day day = first; day < first + 800; day++)
        for (Day later = day + 1; later < day + 7; later++)
            assert_int_not_equal(recipe_of(daily_seed(day), 0).shape,
                                 recipe_of(daily_seed(later), later % 3).shape);
}

TEST(recipes_have_every_theme_idea_and_set_piece_and_some_have_a_twist)
{
    enum { SEEDS = 800 };
    int themes[REGION_COUNT] = {0};
    int kinds[BEAT_LEDGE] = {0};
    int pieces[SET_PIECE_COUNT] = {0};
    int twists = 0;
    for (uint32_t number = 0; number < SEEDS; number++) {
        const Recipe recipe = recipe_of((Seed){number, USUAL_DIFFICULTY}, 0);
        int legs_with_piece = 0;
        for (int i = 0; i < recipe.leg_count; i++)
            legs_with_piece += recipe.legs[i].has_set_piece;
        assert_int_equal(legs_with_piece, recipe.shape != SHAPE_CAVE);
        themes[recipe.region - regions]++;
        pieces[recipe.set_piece - set_pieces]++;
        kinds[recipe.ideas[0]]++;
        kinds[recipe.ideas[1]]++;
        twists += recipe.twist != NULL;
        assert_true(beat_is_anchor(recipe.ideas[0]) != beat_is_anchor(recipe.ideas[1]));
    }
    for (int i = 0; i < REGION_COUNT; i++)
        assert_true(themes[i] >= SEEDS / 10);
    for (int i = 0; i < BEAT_LEDGE; i++)
        assert_true(kinds[i] >= SEEDS / 40);
    for (int i = 0; i < SET_PIECE_COUNT; i++)
        assert_true(pieces[i] >= SEEDS / 10);
    assert_in_range(twists, SEEDS / 4, SEEDS / 2);
}
