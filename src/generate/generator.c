#include "generate/generator.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "generate/phrase.h"
#include "solve/pilot.h"

/* A level that the solver finds this hard is not worth waiting for. */
enum { MOST_SEARCH_SLICES = 70, MOST_KEY_SLICES = 140 };
enum { RECORD_BEAM = 16, RECORD_MOVE_TICKS = 5 };
enum { RATINGS_OF_A_RECIPE = 2, TAKES_OF_A_RECIPE = 8 };

Generator *generator_new(Seed seed)
{
    Generator *generator = memory_zeroed(1, sizeof *generator);
    generator->recipe = recipe_of(seed, 0);
    return generator;
}

static void clear_take(Generator *generator)
{
    shortcut_free(generator->shortcut);
    generator->shortcut = NULL;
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
    const bool is_hopeless = generator->rater ? generator->ratings % RATINGS_OF_A_RECIPE == 0
                                              : generator->take.number >= TAKES_OF_A_RECIPE;
    clear_take(generator);
    generator->take = (Take){.number = is_hopeless ? 0 : generator->take.number + 1};
    if (is_hopeless)
        generator->recipe = recipe_of(generator->recipe.seed, ++generator->draft);
}

/* By the pilot alone, who is far quicker than a search. */
static bool is_kind_enough(const World *start, Spot run_up, int way, int least)
{
    World world = *start;
    world.checkpoint = map_number(start->map, run_up);
    Stretch stretch = stretch_from(&world, way);
    return pilot_judge_part(&stretch, least, &world) && stretch.forgiveness >= least;
}

/* A pit that proves deadlier than it did on the stage loses its spikes. False if none does. */
static bool soften_pits(Generator *generator, const World *start)
{
    const Landscape *landscape = &generator->landscape;
    bool has_changed = false;
    for (int i = 0; i < landscape->leg_count; i++) {
        const Leg *leg = &landscape->legs[i];
        const Placement at = landscape->placements[i];
        for (int pit = 0; pit < leg->pit_count; pit++) {
            if (leg->columns[leg->run_ups[pit].col + RUN_UP_COLS].ground == GROUND_SOFT ||
                is_kind_enough(start, placed(at, leg->run_ups[pit]), at.way,
                               generator->recipe.difficulty->forgiveness))
                continue;
            generator->take.soft_pits[i] |= 1U << pit;
            has_changed = true;
        }
    }
    return has_changed;
}

/* The rater sees only one way of a fork, so the rope must be needed before they part. */
static bool forks_without_rope(const Generator *generator, const World *start)
{
    const Landscape *landscape = &generator->landscape;
    const Leg *first = &landscape->legs[0];
    const Map *map = start->map;
    if (generator->recipe.shape != SHAPE_FORK || first->pit_count == 0)
        return generator->recipe.shape == SHAPE_FORK;
    bool is_past[MAX_CHECKPOINTS];
    for (int i = 0; i < map->checkpoint_count; i++)
        is_past[i] = abs(map->checkpoints[i].col - landscape->placements[0].origin.col) >
                     first->run_ups[first->pit_count - 1].col;
    SearchState bare = {.world = *start};
    bare.world.tuning.hook = HOOK_NONE;
    Solver *solver = solver_new(&bare, (SolverOptions){.ends = is_past});
    const bool is_found = solver_run(solver, first->pit_count * ROPELESS_STATES) == SOLVER_FOUND;
    solver_free(solver);
    return is_found;
}

static void begin_rating(Generator *generator, const World *start)
{
    Rater *rater = generator->rater = rater_new(start);
    rater->kind_enough = generator->recipe.difficulty->forgiveness;
    rater->is_brief = true;
    generator->slices = 0;
    generator->ratings++;
}

static void begin_take(Generator *generator)
{
    Faults faults = {0};
    const bool is_built =
        landscape_build(&generator->landscape, &generator->recipe, &generator->take) &&
        level_build(&generator->level, &generator->landscape.document, &faults);
    faults_free(&faults);
    if (!is_built) {
        next_take(generator);
        return;
    }
    const Tuning tuning = level_own_tuning(&generator->level);
    const World start = world_start(&generator->level.map, &tuning);
    if (forks_without_rope(generator, &start))
        next_take(generator);
    else if (soften_pits(generator, &start))
        clear_take(generator);
    else
        begin_rating(generator, &start);
}

/* By what the rater has found so far. */
static bool has_failed(const Generator *generator)
{
    const Rater *rater = generator->rater;
    const Rating *rating = &rater->rating;
    const int par = rater_par_ticks(&rating->route) / TICKS_PER_SECOND; /* which can only fall */
    for (int i = 0; i < rating->stretch_count; i++)
        if (rating->stretches[i].is_trap)
            return true;
    return ((par > 0 || rater->stage > RATER_ROUTE) && par < LEAST_PAR_SECONDS) ||
           (rater->stage > RATER_ROUTE && par > MOST_PAR_SECONDS) ||
           (rater->stage > RATER_KEYS && !rating->without_releases) ||
           (rater->stage > RATER_ROPE && !rating->needs_rope) ||
           rating->blind_wins + rating->turning_wins > 0 ||
           (rater->stage > RATER_FORGIVENESS && rating->forgiveness < rater->kind_enough);
}

static void write_map(Generator *generator)
{
    const Rating *rating = &generator->rater->rating;
    Script record = shortcut_route(generator->shortcut);
    buffer_printf(&generator->landscape.document.header, "par: %d\nrecord: %.2f\n\n",
                  rating->par_ticks / TICKS_PER_SECOND, (double)record.ticks / TICKS_PER_SECOND);
    script_free(&record);
    document_write(&generator->text, &generator->landscape.document);
}

static void rate(Generator *generator)
{
    Rater *rater = generator->rater;
    const RaterStage stage = rater->stage;
    const int item = rater->item;
    const bool goes_on = rater_run(rater);
    generator->slices = rater->stage == stage && rater->item == item ? generator->slices + 1 : 0;
    if (has_failed(generator) ||
        generator->slices > (stage == RATER_KEYS ? MOST_KEY_SLICES : MOST_SEARCH_SLICES))
        next_take(generator);
    else if (!goes_on)
        generator->shortcut = shortcut_new(&rater->start, &rater->rating.route,
                                           (ShortcutPlan){RECORD_BEAM, RECORD_MOVE_TICKS, false});
}

bool generator_run(Generator *generator)
{
    if (generator->text.length > 0)
        return false;
    if (!generator->rater)
        begin_take(generator);
    else if (!generator->shortcut)
        rate(generator);
    else if (!shortcut_run(generator->shortcut))
        write_map(generator);
    return generator->text.length == 0;
}

int generator_percent(const Generator *generator)
{
    /* At which each stage begins, by the time that they usually take. */
    static const int starts[RATER_DONE + 2] = {0, 60, 80, 83, 93, 99, 100, 100};
    const Rater *rater = generator->rater;
    if (!rater)
        return 0;
    const int *start = &starts[rater->stage];
    return start[0] + (start[1] - start[0]) * rater_stage_percent(rater) / 100;
}
