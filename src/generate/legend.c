#include "generate/legend.h"

static const char *way_name(int way)
{
    return way > 0 ? "right" : "left";
}

void legend_write_rules(Buffer *out, const Recipe *recipe, int way)
{
    buffer_puts(out, "physics: acrobat\n");
    for (int i = 0; i < COUNT_OF(recipe->ideas); i++) {
        const Idea *idea = &ideas[recipe->ideas[i]];
        if (idea->marker)
            buffer_printf(out, "%c: %s\n", idea->symbol, idea->marker);
    }
    buffer_printf(out, "%c: wind up 4.5 to %c\n", LIFT_CORNER, LIFT_FAR_CORNER);
    if (recipe_gravity(recipe))
        buffer_printf(out, "%c: gravity %s to %c\n", TWIST_CORNER, recipe_gravity(recipe),
                      TWIST_FAR_CORNER);
    if (recipe->weather == WEATHER_LOW_GRAVITY)
        buffer_printf(out, "%c: gravity mars to %c\n", DIGIT_WEATHER, DIGIT_WEATHER + 1);
    else if (recipe->weather != WEATHER_CALM)
        buffer_printf(out, "%c: wind %s to %c\n", DIGIT_WEATHER,
                      recipe->weather == WEATHER_TAILWIND ? (way > 0 ? "right 1.2" : "left 1.2")
                                                          : (way > 0 ? "left 0.7" : "right 0.7"),
                      DIGIT_WEATHER + 1);
    if (recipe->shape == SHAPE_CHASE)
        buffer_printf(out, "%c: chase %s 1.%d to %c\n", DIGIT_CHASE, way_name(way),
                      recipe->seed.difficulty, DIGIT_CHASE + 1);
}

void legend_write_words(Buffer *out, const Recipe *recipe)
{
    static const char *const forecasts[] = {
        [WEATHER_TAILWIND] = "The wind is at your back, and every leap goes further.",
        [WEATHER_HEADWIND] = "The wind is against you, and every leap falls short.",
        [WEATHER_LOW_GRAVITY] = "You weigh less from here, so take your time in the air."};
    buffer_printf(out, "; Made by version %d of `grapnel generate --seed %lu --difficulty %d`.\n",
                  GENERATOR_VERSION, (unsigned long)recipe->seed.number, recipe->seed.difficulty);
    static const char *const aims[SHAPE_COUNT] = {
        [SHAPE_ROUND_TRIP] = "Fetch the key, and bring it home",
        [SHAPE_CAVE] = "Gather every gem, and then find the exit",
        [SHAPE_CHASE] = "Something is coming. Run"};
    buffer_printf(out, "name: %s\nhint: %s%s\ntheme: %s\nhour: %d to %d\n", recipe->name,
                  recipe->twist ? recipe->twist->words : "",
                  aims[recipe->shape] ? aims[recipe->shape] : ideas[recipe->ideas[0]].hint,
                  recipe->region->theme, recipe->first_hour, recipe->last_hour);
    if (recipe->shape == SHAPE_CAVE)
        return;
    buffer_printf(out, "%c: sign %s.\n%c: sign %s\n%s", DIGIT_IDEA_SIGN,
                  ideas[recipe->ideas[1]].hint, SET_PIECE_SIGN, recipe->set_piece->sign,
                  recipe->set_piece->markers);
    if (recipe->shape == SHAPE_FORK)
        buffer_printf(out,
                      "%c: sign Straight on is quick and deadly. {down} drops to a safe way.\n",
                      FORK_SIGN);
    if (recipe->weather != WEATHER_CALM)
        buffer_printf(out, "%c: sign %s\n", DIGIT_WEATHER_SIGN, forecasts[recipe->weather]);
}
