#include "generate/composer.h"

#include "generate/legend.h"
#include "generate/motif.h"
#include "generate/pit.h"
#include "generate/rest.h"
#include "generate/roof.h"

enum {
    PATH_COLS = 1000,  /* of all the legs together */
    LANDING_COLS = 10, /* after a phrase: room for a gate and a checkpoint */
    LEAST_PHRASE_COLS = 44,
    FULL_TRIES = 8,        /* at a phrase, before it is shortened */
    SPARE_FORGIVENESS = 5, /* for the roof, which the stage lacks */
    /* In percent of the whole path. */
    CLIFF_FROM = 30,
    WEATHER_FROM = 50,
    CHASE_FROM = 74,
};

typedef struct {
    int first_col, last_col; /* both 0 until it begins */
} ZoneCols;

typedef struct {
    Leg *leg;
    const Recipe *recipe;
    int number, cols;
    uint32_t soft_pits;
    Dice dice;
    int last_percent; /* at which the phrase before began */
    bool has_cliff;
    ZoneCols weather, chase;
} Composer;

int composer_weather_leg(const Recipe *recipe)
{
    return recipe->leg_count / 2;
}

static int percent_done(const Composer *composer)
{
    return 100 * (composer->number * composer->cols + composer->leg->cols) /
           (composer->recipe->leg_count * composer->cols);
}

static int cols_left(const Composer *composer)
{
    return composer->cols - FINISH_COLS - composer->leg->cols;
}

static bool is_last_leg(const Composer *composer)
{
    return composer->number == composer->recipe->leg_count - 1;
}

/* A level path wanders, and is drawn back to the height at which it began. */
static int roll_rise(const Composer *composer, Dice *dice)
{
    if (composer->recipe->shape == SHAPE_CLIMB)
        return dice_between(dice, 0, 6);
    if (composer->recipe->shape == SHAPE_DESCENT)
        return dice_between(dice, -9, 0);
    const int swing = composer->recipe->shape == SHAPE_CROSSING ? 9 : 4;
    return dice_between(dice, -swing, swing) + leg_floor(composer->leg) / 2;
}

static void widen(ZoneCols *zone, int first_col, int last_col)
{
    *zone = (ZoneCols){zone->last_col ? zone->first_col : first_col, last_col};
}

/* Over spikes, it must be kind enough for the difficulty. */
static bool compose(const Composer *composer, Phrase *phrase, Motif setting, bool is_soft,
                    Dice *dice)
{
    const Recipe *recipe = composer->recipe;
    const int room = cols_left(composer) - RUN_UP_COLS - LANDING_COLS;
    const int least = is_soft ? 0 : recipe->difficulty->forgiveness + SPARE_FORGIVENESS;
    for (int tries = 0; tries < FULL_TRIES + SHORTENINGS; tries++) {
        Motif motif = tries < FULL_TRIES ? motif_at(recipe, percent_done(composer), dice)
                                         : motif_shortened(recipe, tries - FULL_TRIES);
        if (!is_soft)
            motif_break_chains(&motif, recipe, recipe->difficulty->longest_chain - tries / 4);
        motif.rise = roll_rise(composer, dice);
        motif.most_cols = room;
        motif.has_weather = setting.has_weather;
        motif.is_chased = setting.is_chased;
        if (phrase_compose(phrase, recipe, &motif, dice) && phrase->flown_cols <= room &&
            phrase->forgiveness >= least)
            return true;
    }
    return false;
}

static void add_run_up(Composer *composer, bool has_weather)
{
    Leg *leg = composer->leg;
    const int percent = percent_done(composer);
    const Spot sign = {leg_extend(leg, RUN_UP_COLS - 2, leg_floor(leg)), leg_floor(leg) - 1};
    if (has_weather && !composer->weather.last_col)
        props_add(&leg->props, sign, DIGIT_WEATHER_SIGN);
    else if (percent >= SECOND_IDEA_FROM && percent < BOTH_IDEAS_FROM &&
             composer->last_percent < SECOND_IDEA_FROM)
        props_add(&leg->props, sign, DIGIT_IDEA_SIGN);
    composer->last_percent = percent;
}

static void add_rest(Composer *composer, Dice *dice)
{
    const int room = cols_left(composer) - LEAST_PHRASE_COLS;
    rest_add_checkpoint(composer->leg);
    if (composer->recipe->shape == SHAPE_CROSSING && !composer->has_cliff &&
        percent_done(composer) >= CLIFF_FROM && !composer->weather.last_col) {
        rest_add_cliff(composer->leg, composer->recipe);
        composer->has_cliff = true;
    } else if (room > MOST_SIGHT_COLS + RUN_UP_COLS + LANDING_COLS && !composer->chase.last_col &&
               dice_chance(dice, 55)) {
        rest_add_sight(composer->leg, composer->recipe, roll_rise(composer, dice), dice);
    }
}

/* A run-up, a phrase and a rest. False if there is no room for more. */
static bool add_verse(Composer *composer)
{
    Leg *leg = composer->leg;
    const Recipe *recipe = composer->recipe;
    const int percent = percent_done(composer);
    const bool has_weather = recipe->weather != WEATHER_CALM && percent >= WEATHER_FROM &&
                             percent < CHASE_FROM &&
                             composer->number == composer_weather_leg(recipe);
    const bool is_chased = recipe->ends_in_chase && percent >= CHASE_FROM;
    Dice dice = dice_branch(composer->dice, (uint32_t)leg->pit_count);
    Dice bed_dice = dice_branch(dice, 0);
    /* The early pits are the likeliest to be soft. */
    const bool is_soft = dice_chance(&dice, recipe->difficulty->soft_pits * (100 - percent) / 50);
    Phrase phrase;
    if (cols_left(composer) < LEAST_PHRASE_COLS || leg->pit_count == MAX_LEG_PITS ||
        !compose(composer, &phrase, (Motif){.has_weather = has_weather, .is_chased = is_chased},
                 is_soft, &dice))
        return false;

    const int first = leg->cols;
    add_run_up(composer, has_weather);
    pit_add(leg, &phrase, is_soft || composer->soft_pits >> leg->pit_count & 1, &bed_dice);
    if (has_weather)
        widen(&composer->weather, first + 2, leg->cols - 1);
    if (is_chased)
        widen(&composer->chase, first, leg->cols - 1);
    add_rest(composer, &dice);
    return true;
}

static void add_opening(Composer *composer, Dice *dice)
{
    Leg *leg = composer->leg;
    const bool is_round_trip = composer->recipe->shape == SHAPE_ROUND_TRIP;
    if (composer->number > 0) {
        leg_extend(leg, SHAFT_COLS, 0);
        if (is_round_trip)
            rest_add_key(leg);
    } else if (is_round_trip) {
        rest_add_home(leg);
        rest_add_post(leg, '@');
        leg_extend(leg, 8, 0);
    } else {
        leg_extend(leg, 4, 0);
        rest_add_post(leg, '@');
        rest_add_landmark(leg, composer->recipe, dice);
    }
    rest_add_checkpoint(leg);
}

static void add_ending(Composer *composer, Dice *dice)
{
    Leg *leg = composer->leg;
    if (cols_left(composer) >= MOST_SIGHT_COLS - 4)
        rest_add_landmark(leg, composer->recipe, dice);
    leg_extend(leg, max_int(0, cols_left(composer)), leg_floor(leg));
    if (is_last_leg(composer) && composer->recipe->shape != SHAPE_ROUND_TRIP)
        rest_add_finish(leg);
    else
        leg_extend(leg, FINISH_COLS, leg_floor(leg));
}

bool composer_fill(Leg *leg, const Recipe *recipe, int leg_number, const Take *take)
{
    const Dice take_dice = dice_branch(recipe->dice, (uint32_t)take->number);
    Composer composer = {.leg = leg,
                         .recipe = recipe,
                         .number = leg_number,
                         .cols = PATH_COLS / recipe->leg_count,
                         .soft_pits = take->soft_pits[leg_number],
                         .dice = dice_branch(take_dice, (uint32_t)leg_number)};
    Dice dice = composer.dice;
    composer.last_percent = max_int(0, percent_done(&composer) - 10);
    add_opening(&composer, &dice);
    while (add_verse(&composer))
        continue;
    if (cols_left(&composer) > LEAST_PHRASE_COLS + RUN_UP_COLS + LANDING_COLS)
        return false;
    add_ending(&composer, &dice);
    roof_build(leg, recipe->region->roof, &dice);
    if (composer.weather.last_col)
        leg_add_zone(leg, composer.weather.first_col, composer.weather.last_col, DIGIT_WEATHER);
    if (composer.chase.last_col)
        leg_add_zone(leg, composer.chase.first_col, composer.chase.last_col, DIGIT_CHASE);
    return leg->cols == composer.cols;
}
