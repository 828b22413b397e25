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
    {"2027-01-04", 0xb701ebc660faf021},
    {"2027-01-07", 0xb047b8e75a64dbc2},
    {"2027-01-09", 0x1f2418a45e5af6bc},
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

TEST(recipes_have_every_shape_theme_and_idea)
{
    int shapes[SHAPE_COUNT] = {0};
    int themes[REGION_COUNT] = {0};
    int kinds[BEAT_LEDGE] = {0};
    for (uint32_t number = 0; number < 200; number++) {
        const Recipe recipe = recipe_of((Seed){number, USUAL_DIFFICULTY}, 0);
        shapes[recipe.shape]++;
        themes[recipe.region - regions]++;
        kinds[recipe.ideas[0]]++;
        kinds[recipe.ideas[1]]++;
        assert_true(beat_is_anchor(recipe.ideas[0]) != beat_is_anchor(recipe.ideas[1]));
    }
    for (int i = 0; i < SHAPE_COUNT; i++)
        assert_true(shapes[i] >= 25);
    for (int i = 0; i < REGION_COUNT; i++)
        assert_true(themes[i] >= 20);
    for (int i = 0; i < BEAT_LEDGE; i++)
        assert_true(kinds[i] >= 8);
}
