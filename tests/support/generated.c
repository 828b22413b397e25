#include "support/generated.h"

#include "solve/blind.h"
#include "support/worlds.h"

const char *generated_map(Seed seed)
{
    Generator *generator = generator_new(seed);
    while (generator_run(generator))
        continue;
    const char *map = text_of("%s", buffer_text(&generator->text));
    generator_free(generator);
    return map;
}

static bool is_fit_par(int ticks)
{
    return ticks >= LEAST_PAR_SECONDS * TICKS_PER_SECOND &&
           ticks <= MOST_PAR_SECONDS * TICKS_PER_SECOND;
}

static const char *shortfall_of(const Rating *rating, int least_forgiveness)
{
    if (!rating->winnable || !rating->without_releases)
        return "it is not won without key releases";
    if (!rating->needs_rope)
        return "it needs no rope";
    if (rating->blind_wins + rating->turning_wins > 0)
        return text_of("%d of %d blind rhythms win", rating->blind_wins + rating->turning_wins,
                       2 * BLIND_RHYTHMS);
    if (!is_fit_par(rating->par_ticks))
        return text_of("its par is rated at %d s", rating->par_ticks / TICKS_PER_SECOND);
    if (rating->forgiveness < least_forgiveness)
        return text_of("its forgiveness is %d%%", rating->forgiveness);
    for (int i = 0; i < rating->stretch_count; i++)
        if (rating->stretches[i].is_trap)
            return text_of("stretch %d is a trap", i + 1);
    return NULL;
}

const char *generated_shortfall(const char *map, int difficulty)
{
    const Level *level = level_from(map);
    if (!is_fit_par(level->par_ticks) || level->record_ticks == 0 ||
        level->record_ticks >= level->par_ticks || !level->map.gem_count ||
        !level->map.checkpoint_count)
        return "it lacks a fit par, a record, a gem or a checkpoint";
    const Tuning tuning = level_own_tuning(level);
    Rater *rater = rater_new((World[]){world_start(&level->map, &tuning)});
    /* Looking for kinder routes than are asked for could only raise the figure. */
    rater->kind_enough = difficulty_of(difficulty)->forgiveness;
    while (rater_run(rater))
        continue;
    const char *shortfall = shortfall_of(&rater->rating, rater->kind_enough);
    rater_free(rater);
    return shortfall;
}
