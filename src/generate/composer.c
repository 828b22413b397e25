#include "generate/composer.h"

#include "generate/legend.h"
#include "generate/motif.h"
#include "generate/pit.h"
#include "generate/rest.h"
#include "generate/roof.h"

enum {
    LANDING_COLS = 10, /* after a phrase: room for a gate and a checkpoint */
    LEAST_PHRASE_COLS = 44,
    FULL_TRIES = 8,        /* at a phrase, before it is shortened */
    SPARE_FORGIVENESS = 5, /* for the roof, which the stage lacks */
                           /* In percent of a leg. */
    CLIFF_FROM = 25,
    WEATHER_FROM = 45,
    WEATHER_TO = 70,
    SET_PIECE_FROM = 70,
};

typedef struct {
    int first_col, last_col; /* both 0 until it begins */
} ZoneCols;

typedef struct {
    Leg *leg;
    const Recipe *recipe;
    const LegPlan *plan;
    int number;
    uint32_t soft_pits;
    Dice dice;
    bool lacks_cliff, lacks_set_piece;
    ZoneCols weather;
} Composer;

static int percent_of_leg(const Composer *composer)
{
    return min_int(99, 100 * composer->leg->cols / max_int(1, composer->plan->cols));
}

static int percent_done(const Composer *composer)
{
    return (100 * composer->number + percent_of_leg(composer)) / composer->recipe->leg_count;
}

/* For phrases. Only a leg of an exact length must find room among them for its other parts. */
static int cols_left(const Composer *composer)
{
    const int owed =
        (composer->lacks_cliff ? CLIFF_COLS : 0) +
        (composer->lacks_set_piece ? set_piece_cols(composer->recipe->set_piece) + 3 : 0);
    return composer->plan->cols - FINISH_COLS - composer->leg->cols -
           (composer->plan->is_exact ? owed : 0);
}

static bool is_last_leg(const Composer *composer)
{
    return composer->number == composer->recipe->leg_count - 1;
}

/* A level path wanders, and is drawn back to the height at which it began. */
static int roll_rise(const Composer *composer, Dice *dice)
{
    const LegPlan *plan = composer->plan;
    return dice_between(dice, plan->least_rise, plan->most_rise) +
           (plan->least_rise == -plan->most_rise ? leg_floor(composer->leg) / 2 : 0);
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

static bool has_beat(const Phrase *phrase, BeatKind kind)
{
    for (int i = 0; i < phrase->count; i++)
        if (phrase->beats[i].kind == kind)
            return true;
    return false;
}

/* The second idea has its sign where it is first met. */
static void add_run_up(Composer *composer, const Phrase *phrase, bool has_weather)
{
    Leg *leg = composer->leg;
    const Spot sign = {leg_extend(leg, RUN_UP_COLS - 2, leg_floor(leg)), leg_floor(leg) - 1};
    if (has_weather && !composer->weather.last_col) {
        props_add(&leg->props, sign, DIGIT_WEATHER_SIGN);
    } else if (!leg->has_idea_sign && has_beat(phrase, composer->recipe->ideas[1]) &&
               leg->pit_count + composer->number > 0) {
        props_add(&leg->props, sign, DIGIT_IDEA_SIGN);
        leg->has_idea_sign = true;
    }
}

/* The cliff or the set piece, if it is that far along the leg. False if it adds neither. */
static bool add_feature(Composer *composer, int percent)
{
    const Recipe *recipe = composer->recipe;
    if (composer->lacks_cliff && percent >= CLIFF_FROM) {
        rest_add_cliff(composer->leg, recipe);
        composer->lacks_cliff = false;
    } else if (composer->lacks_set_piece && percent >= SET_PIECE_FROM) {
        set_piece_add(composer->leg, recipe->set_piece, recipe->seed.difficulty > USUAL_DIFFICULTY);
        rest_add_checkpoint(composer->leg);
        composer->lacks_set_piece = false;
    } else {
        return false;
    }
    return true;
}

/* There is nothing to stop for in a chase, or on a daring way. A safe way is slowed by ladders. */
static void add_rest(Composer *composer, Dice *dice)
{
    const int room = cols_left(composer) - LEAST_PHRASE_COLS;
    rest_add_checkpoint(composer->leg);
    if (add_feature(composer, percent_of_leg(composer)) ||
        room <= MOST_SIGHT_COLS + RUN_UP_COLS + LANDING_COLS)
        return;
    if (composer->recipe->shape == SHAPE_CHASE)
        rest_add_drop(composer->leg);
    else if (composer->plan->pits == PITS_SOFT)
        rest_add_cliff(composer->leg, composer->recipe);
    else if (composer->plan->pits != PITS_DEADLY && dice_chance(dice, 55))
        rest_add_sight(composer->leg, composer->recipe, roll_rise(composer, dice), dice);
}

/* A run-up, a phrase and a rest. False if there is no room for more. */
static bool add_verse(Composer *composer)
{
    Leg *leg = composer->leg;
    const Recipe *recipe = composer->recipe;
    const int percent = percent_done(composer);
    const Pits pits = composer->plan->pits;
    const bool has_weather = recipe->weather != WEATHER_CALM && composer->plan->has_weather &&
                             !composer->lacks_cliff && percent_of_leg(composer) >= WEATHER_FROM &&
                             percent_of_leg(composer) < WEATHER_TO;
    const bool is_chased = recipe->shape == SHAPE_CHASE;
    Dice dice = dice_branch(composer->dice, (uint32_t)leg->pit_count);
    Dice bed_dice = dice_branch(dice, 0);
    /* The early pits are the likeliest to be soft. */
    const bool is_soft =
        pits == PITS_USUAL
            ? dice_chance(&dice, recipe->difficulty->soft_pits * (100 - percent) / 50)
            : pits != PITS_DEADLY;
    Phrase phrase;
    if (cols_left(composer) < LEAST_PHRASE_COLS || leg->pit_count == MAX_LEG_PITS ||
        !compose(composer, &phrase, (Motif){.has_weather = has_weather, .is_chased = is_chased},
                 is_soft, &dice))
        return false;

    const int first = leg->cols;
    add_run_up(composer, &phrase, has_weather);
    pit_add(leg, &phrase, is_soft || composer->soft_pits >> leg->pit_count & 1, &bed_dice);
    if (has_weather)
        widen(&composer->weather, first + 2, leg->cols - 1);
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
        if (composer->plan->join == JOIN_DOWN && composer->plan->has_sky)
            leg_extend(leg, LONG_LANDING_COLS, 0);
        if (composer->plan->pits == PITS_DEADLY)
            props_add(&leg->props, (Spot){SHAFT_COLS / 2, -1}, FORK_SIGN);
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
    while (add_feature(composer, 100))
        continue;
    if (composer->plan->is_exact && cols_left(composer) >= MOST_SIGHT_COLS - 4)
        rest_add_landmark(leg, composer->recipe, dice);
    if (composer->plan->is_exact)
        leg_extend(leg, max_int(0, cols_left(composer)), leg_floor(leg));
    if (is_last_leg(composer) && composer->recipe->shape != SHAPE_ROUND_TRIP)
        rest_add_finish(leg);
    else
        leg_extend(leg, FINISH_COLS, leg_floor(leg));
}

bool composer_fill(Leg *leg, const Recipe *recipe, int leg_number, const Take *take)
{
    const Dice take_dice = dice_branch(recipe->dice, (uint32_t)take->number);
    const LegPlan *plan = &recipe->legs[leg_number];
    Composer composer = {.leg = leg,
                         .recipe = recipe,
                         .number = leg_number,
                         .plan = plan,
                         .lacks_cliff = plan->has_cliff,
                         .lacks_set_piece = plan->has_set_piece,
                         .soft_pits = take->soft_pits[leg_number],
                         .dice = dice_branch(take_dice, (uint32_t)leg_number)};
    Dice dice = composer.dice;
    leg->has_idea_sign = leg_number > 0 && leg[-1].has_idea_sign;
    add_opening(&composer, &dice);
    while (add_verse(&composer))
        continue;
    if (cols_left(&composer) > LEAST_PHRASE_COLS + RUN_UP_COLS + LANDING_COLS)
        return false;
    add_ending(&composer, &dice);
    roof_build(leg, recipe->region->roof, &dice);
    if (composer.weather.last_col)
        leg_add_zone(leg, composer.weather.first_col, composer.weather.last_col, DIGIT_WEATHER);
    if (recipe->shape == SHAPE_CHASE)
        leg_add_zone(leg, 2, leg->cols - FINISH_COLS, DIGIT_CHASE);
    return !plan->is_exact || leg->cols == plan->cols;
}
