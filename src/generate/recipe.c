#include "generate/recipe.h"

#include <assert.h>

enum { SHAPE_WORDS = 4 };

static const char *const shape_words[SHAPE_COUNT][SHAPE_WORDS] = {
    [SHAPE_CROSSING] = {"Crossing", "Way", "Mile", "Traverse"},
    [SHAPE_CLIMB] = {"Stair", "Rise", "Ascent", "Switchback"},
    [SHAPE_DESCENT] = {"Drop", "Descent", "Plunge", "Tumble"},
    [SHAPE_ROUND_TRIP] = {"Errand", "Circuit", "Round", "Return"},
};

bool recipe_has_roof(const Recipe *recipe, int leg)
{
    const int highest = recipe->shape == SHAPE_CLIMB ? recipe->leg_count - 1 : 0;
    return !recipe->region->is_outdoors || leg != highest;
}

/* The solver would not see the need of a gate on the way home, since home is so near the start. */
static BeatKind roll_idea(Dice *dice, const Recipe *recipe, BeatKind first, BeatKind last)
{
    for (;;) {
        const BeatKind kind = (BeatKind)dice_between(dice, (int)first, (int)last);
        if (ideas[kind].least_difficulty <= recipe->seed.difficulty &&
            !(ideas[kind].needs_roof && recipe->region->is_outdoors) &&
            !(kind == BEAT_PULL_RING && recipe->shape == SHAPE_ROUND_TRIP))
            return kind;
    }
}

static void roll_name(Dice *dice, Recipe *recipe)
{
    const Region *region = recipe->region;
    const Idea *idea = &ideas[recipe->ideas[dice_roll(dice, 2)]];
    const char *adjective = idea->adjectives[dice_roll(dice, COUNT_OF(idea->adjectives))];
    const char *thing = region->things[dice_roll(dice, REGION_WORDS)];
    const char *place = region->places[dice_roll(dice, REGION_WORDS)];
    const char *shape = shape_words[recipe->shape][dice_roll(dice, SHAPE_WORDS)];
    const int form = dice_roll(dice, 5);
    if (form < 2)
        text_printf(recipe->name, sizeof recipe->name, "The %s %s", adjective, place);
    else
        text_printf(recipe->name, sizeof recipe->name, "%s %s", thing, form < 4 ? shape : place);
}

Recipe recipe_of(Seed seed, int draft)
{
    Recipe recipe = {
        .seed = seed,
        .dice = dice_branch((Dice){seed.number}, (uint32_t)(HARDEST * draft + seed.difficulty)),
        .difficulty = difficulty_of(seed.difficulty)};
    Dice dice = recipe.dice;
    recipe.region = &regions[dice_roll(&dice, REGION_COUNT)];
    recipe.shape = (Shape)dice_roll(&dice, SHAPE_COUNT);
    if (recipe.region->is_outdoors && dice_chance(&dice, 25))
        recipe.shape = SHAPE_CROSSING;
    recipe.leg_count = recipe.shape == SHAPE_CROSSING     ? 1
                       : recipe.shape == SHAPE_ROUND_TRIP ? 2
                                                          : dice_between(&dice, 2, MAX_LEGS);
    recipe.first_way = dice_chance(&dice, 25) ? -1 : 1;

    const int anchor = dice_roll(&dice, 2);
    recipe.ideas[anchor] = roll_idea(&dice, &recipe, BEAT_RING, BEAT_BOBBING_RING);
    recipe.ideas[1 - anchor] = roll_idea(&dice, &recipe, BEAT_STONE, BEAT_UPDRAUGHT);
    /* Only one zone acts on a body at a time, and the way of an updraught would be lost. */
    if (seed.difficulty > EASIEST && recipe.ideas[1 - anchor] != BEAT_UPDRAUGHT &&
        dice_chance(&dice, 45))
        recipe.weather = (Weather)dice_between(&dice, WEATHER_TAILWIND, WEATHER_LOW_GRAVITY);
    recipe.ends_in_chase = dice_chance(&dice, 15 * (seed.difficulty - 2));

    recipe.first_hour = dice_roll(&dice, 71);
    recipe.last_hour = recipe.first_hour + dice_between(&dice, 10, 30);
    roll_name(&dice, &recipe);
    /* Its corners would be taken for those of an updraught. */
    const bool may_blow = recipe.ideas[1 - anchor] != BEAT_UPDRAUGHT &&
                          (recipe.shape == SHAPE_CLIMB || recipe.shape == SHAPE_ROUND_TRIP);
    recipe.lift = (Lift)dice_roll(&dice, may_blow ? LIFT_COUNT : LIFT_WIND);
    return recipe;
}

static const Difficulty difficulties[HARDEST] = {
    {"gentle", 90, 1, 3, 1, 4, 10, 13, 104, -6, 50}, {"easy", 65, 2, 4, 2, 4, 8, 11, 106, -4, 15},
    {"brisk", 45, 2, 5, 2, 4, 7, 9, 112, 0, 0},      {"hard", 20, 3, 5, 3, 3, 5, 7, 114, 1, 0},
    {"fierce", 5, 3, 6, 4, 2, 3, 5, 120, 4, 0},
};

const Difficulty *difficulty_of(int number)
{
    assert(number >= EASIEST && number <= HARDEST);
    return &difficulties[number - EASIEST];
}
