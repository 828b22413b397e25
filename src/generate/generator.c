#include "generate/generator.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/step.h"
#include "format/level_reader.h"

/* A level that the solver finds this hard is not worth waiting for. */
enum { MOST_SEARCH_SLICES = 70 };

Generator *generator_new(Seed seed)
{
    Generator *generator = memory_zeroed(1, sizeof *generator);
    generator->recipe = recipe_of(seed);
    return generator;
}

static void clear_take(Generator *generator)
{
    rater_free(generator->rater);
    generator->rater = NULL;
    level_free(&generator->level);
    landscape_free(&generator->landscape);
}

void generator_free(Generator *generator)
{
    if (!generator)
        return;
    clear_take(generator);
    buffer_free(&generator->text);
    free(generator);
}

static void next_take(Generator *generator)
{
    clear_take(generator);
    generator->take = (Take){.number = generator->take.number + 1};
}

static void begin_take(Generator *generator)
{
    Faults faults = {0};
    if (landscape_build(&generator->landscape, &generator->recipe, &generator->take) &&
        level_build(&generator->level, &generator->landscape.document, &faults)) {
        const Tuning tuning = level_own_tuning(&generator->level);
        const World start = world_start(&generator->level.map, &tuning);
        generator->rater = rater_new(&start);
        generator->rater->kind_enough = generator->recipe.difficulty->forgiveness;
        generator->rater->is_brief = true;
        /* A blind rhythm never turns round. */
        if (generator->recipe.leg_count > 1)
            generator->rater->blind_rhythms = 0;
        generator->slices = 0;
        generator->ratings++;
    } else {
        next_take(generator);
    }
    faults_free(&faults);
}

/* By what the rater has found so far, leaving forgiveness aside. */
static bool has_failed(const Rater *rater)
{
    const Rating *rating = &rater->rating;
    const int par = rating->par_ticks / TICKS_PER_SECOND;
    for (int i = 0; i < rating->stretch_count; i++)
        if (rating->stretches[i].is_trap)
            return true;
    return (rater->stage > RATER_ROUTE && (par < LEAST_PAR_SECONDS || par > MOST_PAR_SECONDS)) ||
           (rater->stage > RATER_KEYS && !rating->without_releases) ||
           (rater->stage > RATER_ROPE && !rating->needs_rope) || rating->blind_wins > 0;
}

static void write_map(Generator *generator)
{
    const Rating *rating = &generator->rater->rating;
    const int hundredths = rating->route.ticks * 100 / TICKS_PER_SECOND;
    buffer_printf(&generator->landscape.document.header, "par: %d\nrecord: %d.%02d\n\n",
                  rating->par_ticks / TICKS_PER_SECOND, hundredths / 100, hundredths % 100);
    document_write(&generator->text, &generator->landscape.document);
}

/* A pit that kills too often loses its spikes, and the level is rated again. */
static void end_take(Generator *generator)
{
    const Rating *rating = &generator->rater->rating;
    const int least = generator->recipe.difficulty->forgiveness;
    if (rating->forgiveness >= least) {
        write_map(generator);
        return;
    }
    for (const Stretch *stretch = rating->stretches;
         stretch < rating->stretches + rating->stretch_count; stretch++) {
        if (stretch->forgiveness < least &&
            !landscape_soften(&generator->landscape, stretch->deadliest, &generator->take)) {
            next_take(generator);
            return;
        }
    }
    clear_take(generator);
}

static void rate(Generator *generator)
{
    Rater *rater = generator->rater;
    const RaterStage stage = rater->stage;
    const int item = rater->item;
    const bool goes_on = rater_run(rater);
    generator->slices = rater->stage == stage && rater->item == item ? generator->slices + 1 : 0;
    if (has_failed(rater) || generator->slices > MOST_SEARCH_SLICES)
        next_take(generator);
    else if (!goes_on)
        end_take(generator);
}

bool generator_run(Generator *generator)
{
    if (generator->text.length > 0)
        return false;
    if (generator->rater)
        rate(generator);
    else
        begin_take(generator);
    return generator->text.length == 0;
}

int generator_percent(const Generator *generator)
{
    const Rater *rater = generator->rater;
    return rater ? (100 * (int)rater->stage + rater_stage_percent(rater)) / RATER_DONE : 0;
}
