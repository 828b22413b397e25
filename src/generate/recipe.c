#include "generate/recipe.h"

#include <assert.h>

#include "base/day.h"

enum { SHAPE_WORDS = 4 };
/* Enough for one phrase. */
enum { SHORT_LEG_COLS = 130 };

static const char *const shape_words[SHAPE_COUNT][SHAPE_WORDS] = {
    [SHAPE_CROSSING] = {"Crossing", "Way", "Mile", "Traverse"},
    [SHAPE_TOWER] = {"Tower", "Stair", "Steeple", "Keep"},
    [SHAPE_FORK] = {"Fork", "Choice", "Byway", "Dilemma"},
    [SHAPE_DESCENT] = {"Drop", "Descent", "Plunge", "Tumble"},
    [SHAPE_ROUND_TRIP] = {"Errand", "Circuit", "Round", "Return"},
    [SHAPE_CAVE] = {"Vault", "Hoard", "Harvest", "Chamber"},
    [SHAPE_PEAK] = {"Peak", "Pass", "Crest", "Summit"},
    [SHAPE_CHASE] = {"Dash", "Flight", "Escape", "Rout"},
};

static const Twist twists[] = {
    {"Every ring is brittle today. ", NULL, false},
    {"You weigh what you would on Mars. ", "mars", true},
    {"You weigh what you would on the Moon. ", "moon", true},
    {"Today's jump hovers at the top. ", "trapezium", false},
    {"Today's jump falls in steps. ", "stepped", false},
};

/* Days take the shapes in turn, as do other seeds. */
static Shape shape_of(Seed seed)
{
    char date[32];
    Day day = 0;
    text_printf(date, sizeof date, "%lu-%02d-%02d", (unsigned long)seed.number / 10000,
                (int)(seed.number / 100 % 100), (int)(seed.number % 100));
    return (Shape)((day_parse(span_of(date), &day) ? (uint32_t)day : seed.number) % SHAPE_COUNT);
}

/*
 * The solver would not see the need of a gate on a way that leads back, or that can be gone round;
 * and a tower's storeys have no roofs.
 */
static BeatKind roll_idea(Dice *dice, const Recipe *recipe, BeatKind first, BeatKind last)
{
    const bool may_lack_roof = recipe->region->is_outdoors || recipe->shape == SHAPE_TOWER;
    for (;;) {
        const BeatKind kind = (BeatKind)dice_between(dice, (int)first, (int)last);
        if (ideas[kind].least_difficulty <= recipe->seed.difficulty &&
            !(ideas[kind].needs_roof && may_lack_roof) &&
            !(kind == BEAT_PULL_RING &&
              (recipe->shape == SHAPE_ROUND_TRIP || recipe->shape == SHAPE_FORK)))
            return kind;
    }
}

/* A cave has no rings, and most shapes have no room for a light body's flights. */
static const Twist *roll_twist(Dice *dice, Shape shape)
{
    const bool is_roomy = shape == SHAPE_CROSSING || shape == SHAPE_CAVE;
    for (;;) {
        const Twist *twist = &twists[dice_roll(dice, COUNT_OF(twists))];
        if (twist->gravity ? !twist->is_light || is_roomy : shape != SHAPE_CAVE)
            return twist;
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

static LegPlan *add_leg(Recipe *recipe, Join join, int way, int cols)
{
    assert(recipe->leg_count < MAX_LEGS);
    LegPlan *leg = &recipe->legs[recipe->leg_count++];
    *leg = (LegPlan){.join = join, .way = way, .cols = cols, .least_rise = -4, .most_rise = 4};
    return leg;
}

static int sized(const Recipe *recipe, int usual)
{
    return usual * recipe->size / 100;
}

static void plan_crossing(Recipe *recipe, int way)
{
    const bool is_chase = recipe->shape == SHAPE_CHASE;
    LegPlan *leg = add_leg(recipe, JOIN_ON, way, sized(recipe, 900));
    leg->least_rise = is_chase ? -14 : -9;
    leg->most_rise = is_chase ? -7 : 9;
    leg->has_sky = !is_chase;
    leg->has_cliff = leg->has_set_piece = leg->has_weather = true;
}

/* To and fro across one hollow shaft, so that a slip drops a storey or two. */
static void plan_tower(Recipe *recipe, int way)
{
    for (int storey = 0; storey < 3 + sized(recipe, 5); storey++, way = -way) {
        LegPlan *leg = add_leg(recipe, JOIN_UP, way, SHORT_LEG_COLS);
        leg->least_rise = 0;
        leg->most_rise = 6;
        leg->pits = storey % 2 ? PITS_BOTTOMLESS : PITS_USUAL;
    }
    LegPlan *top = add_leg(recipe, JOIN_UP, way, 0);
    top->has_set_piece = top->has_cliff = true;
}

/* A deadly way runs straight on, over a safe one that is slower. */
static void plan_forks(Recipe *recipe, int way)
{
    const int forks = recipe->size > 100 ? 2 : 1;
    LegPlan *first = add_leg(recipe, JOIN_ON, way, (3 - forks) * SHORT_LEG_COLS + 20);
    first->has_cliff = true;
    first->pits = PITS_DEADLY; /* since the safe way needs no rope */
    for (int fork = 0; fork < forks; fork++) {
        const int cols = sized(recipe, forks > 1 ? 280 : 420);
        LegPlan *daring = add_leg(recipe, JOIN_ON, way, cols);
        LegPlan *safe = add_leg(recipe, JOIN_BENEATH, way, cols);
        daring->pits = PITS_DEADLY;
        safe->pits = PITS_SOFT;
        daring->is_exact = safe->is_exact = safe->has_cliff = true;
        add_leg(recipe, JOIN_ON, way, forks > 1 ? 0 : SHORT_LEG_COLS)->has_set_piece = fork == 0;
    }
    for (int i = 0; i < recipe->leg_count; i++)
        recipe->legs[i].has_sky =
            recipe->region->is_outdoors && recipe->legs[i].join != JOIN_BENEATH;
}

static void plan_descent(Recipe *recipe, int way, Dice *dice)
{
    const int legs = 1 + sized(recipe, 5);
    const int grandest = dice_between(dice, 2, legs - 1);
    for (int i = 0; i < legs; i++) {
        LegPlan *leg = add_leg(recipe, JOIN_DOWN, way, SHORT_LEG_COLS);
        way = dice_chance(dice, 35) ? -way : way;
        leg->shaft_rows = dice_between(dice, 22, 40);
        leg->least_rise = -12;
        leg->most_rise = -4;
        leg->has_cliff = i == 1;
        leg->has_set_piece = i == grandest;
    }
}

static void plan_round_trip(Recipe *recipe, int way)
{
    LegPlan *out = add_leg(recipe, JOIN_ON, way, sized(recipe, 460));
    LegPlan *home = add_leg(recipe, JOIN_DOWN, -way, out->cols);
    out->has_sky = recipe->region->is_outdoors;
    out->has_set_piece = home->has_cliff = home->has_weather = true;
    out->is_exact = home->is_exact = true;
}

/* Up one side, and down the other. */
static void plan_peak(Recipe *recipe, int way, Dice *dice)
{
    const int top = recipe->size > 100 ? 3 : 2;
    const int grandest = dice_between(dice, 1, 2 * top);
    for (int i = 0; i <= 2 * top; i++) {
        LegPlan *leg = add_leg(recipe, i > top ? JOIN_DOWN : JOIN_UP, way,
                               i == top ? 0 : SHORT_LEG_COLS + (top == 2 ? 50 : 0));
        leg->shaft_rows = dice_between(dice, 20, 28);
        leg->least_rise = i < top ? 2 : -12;
        leg->most_rise = i < top ? 7 : -4;
        leg->has_sky = recipe->region->is_outdoors;
        leg->has_cliff = i == top;
        leg->has_set_piece = i == grandest;
        leg->cols += leg->has_sky && i > top ? LONG_LANDING_COLS : 0;
    }
}

static void plan_legs(Recipe *recipe, Dice *dice)
{
    const int way = dice_chance(dice, 30) ? -1 : 1;
    switch (recipe->shape) {
    case SHAPE_CROSSING:
    case SHAPE_CHASE:
        plan_crossing(recipe, way);
        break;
    case SHAPE_TOWER:
        plan_tower(recipe, way);
        break;
    case SHAPE_FORK:
        plan_forks(recipe, way);
        break;
    case SHAPE_DESCENT:
        plan_descent(recipe, way, dice);
        break;
    case SHAPE_ROUND_TRIP:
        plan_round_trip(recipe, way);
        break;
    case SHAPE_PEAK:
        plan_peak(recipe, way, dice);
        break;
    default:
        break;
    }
}

Recipe recipe_of(Seed seed, int draft)
{
    Recipe recipe = {
        .seed = seed,
        .dice = dice_branch((Dice){seed.number}, (uint32_t)(HARDEST * draft + seed.difficulty)),
        .difficulty = difficulty_of(seed.difficulty),
        .shape = shape_of(seed)};
    Dice dice = recipe.dice;
    do /* under a roof, a crossing would be too like a chase */
        recipe.region = &regions[dice_roll(&dice, REGION_COUNT)];
    while (recipe.shape == SHAPE_CROSSING && !recipe.region->is_outdoors);
    recipe.size = dice_between(&dice, 80, 125);
    if (seed.difficulty > EASIEST && dice_chance(&dice, 40))
        recipe.twist = roll_twist(&dice, recipe.shape);

    const int anchor = dice_roll(&dice, 2);
    recipe.ideas[anchor] = roll_idea(&dice, &recipe, BEAT_RING, BEAT_BOBBING_RING);
    recipe.ideas[1 - anchor] = roll_idea(&dice, &recipe, BEAT_STONE, BEAT_UPDRAUGHT);
    if (recipe_plain_ring(&recipe) != BEAT_RING)
        recipe.ideas[anchor] = BEAT_BRITTLE_RING;
    /* Only one wind acts on a body at a time, and the way of an updraught would be lost. */
    if (seed.difficulty > EASIEST && !recipe.twist && recipe.ideas[1 - anchor] != BEAT_UPDRAUGHT &&
        (recipe.shape == SHAPE_CROSSING || recipe.shape == SHAPE_ROUND_TRIP) &&
        dice_chance(&dice, 60))
        recipe.weather = (Weather)dice_between(&dice, WEATHER_TAILWIND, WEATHER_LOW_GRAVITY);
    recipe.set_piece = &set_pieces[dice_roll(&dice, recipe.shape == SHAPE_CHASE ? QUICK_SET_PIECES
                                                                                : SET_PIECE_COUNT)];

    recipe.first_hour = dice_roll(&dice, 71);
    recipe.last_hour = recipe.first_hour + dice_between(&dice, 10, 30);
    roll_name(&dice, &recipe);
    plan_legs(&recipe, &dice);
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
