/*
 * Finds the routes that the tests want for a level of the campaign, and writes them.
 * Usage: routes MAP FOLDER. The par route goes beside the map, and the others into the folder.
 * It prints the map's `par` and `record` lines.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/key_route.h"
#include "core/step.h"
#include "format/script_text.h"
#include "solve/rater.h"
#include "store/pack.h"

enum { GEM_STATES = 150000, FAST_STATES = 15000 };

static bool save(Path path, Buffer *text)
{
    Message why = {"no route was found"};
    const bool saved = text->length > 0 && file_write(path.text, span_of_buffer(text), &why);
    if (!saved)
        fprintf(stderr, "routes: %s: %s\n", path.text, why.text);
    buffer_free(text);
    return saved;
}

static bool save_script(Path path, const Script *script)
{
    Buffer text = {0};
    script_write(&text, script);
    return save(path, &text);
}

/* Replaces `best` if the search finds a faster route. */
static void improve(Script *best, const World *start, SolverOptions options, int states)
{
    Solver *solver = solver_new(&(SearchState){.world = *start}, options);
    if (solver_run(solver, states) == SOLVER_FOUND &&
        (!best->ticks || solver->route.ticks < best->ticks)) {
        script_free(best);
        *best = script_copy(&solver->route);
    }
    solver_free(solver);
}

static bool write_routes(const World *start, Path beside_map, Path in_folder)
{
    const Typist typist =
        typist_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS, USUAL_REPEAT_HERTZ, true);
    const MoveSet quick = moves_of_actions(6, false);
    Rater *rater = rater_new(start);
    Script gems = {0};
    Buffer keys = {0};
    while (rater->stage == RATER_ROUTE)
        rater_run(rater);
    Script fastest = script_copy(&rater->rating.route);
    for (int haste = 0; haste <= 2; haste++)
        improve(&fastest, start, (SolverOptions){.moves = &quick, .haste = haste}, FAST_STATES);
    improve(&gems, start, (SolverOptions){.all_gems = true}, GEM_STATES);
    key_route_find(start, &typist, &keys);
    printf("par: %d\nrecord: %.2f\n", rater->rating.par_ticks / TICKS_PER_SECOND,
           (double)fastest.ticks / TICKS_PER_SECOND);

    bool saved = save_script(path_of("%s.route", beside_map.text), &rater->rating.route);
    saved &= save_script(path_of("%s.record", in_folder.text), &fastest);
    saved &= save_script(path_of("%s.gems", in_folder.text), &gems);
    saved &= save(path_of("%s.keys", in_folder.text), &keys);
    script_free(&fastest);
    script_free(&gems);
    rater_free(rater);
    return saved;
}

int main(int count, char **arguments)
{
    PackLevel loaded;
    Faults faults = {0};
    if (count != 3 || !pack_load_file(arguments[1], &loaded, &faults) ||
        !strchr(loaded.entry.name, '-')) {
        fputs("usage: routes NN-ID.map FOLDER, with a map that passes `grapnel check`\n", stderr);
        return EXIT_FAILURE;
    }
    const Tuning tuning = level_own_tuning(&loaded.level);
    const World start = world_start(&loaded.level.map, &tuning);
    const bool saved =
        write_routes(&start, path_of("%s/%s", path_folder(arguments[1]).text, loaded.entry.name),
                     path_of("%s/%s", arguments[2], strchr(loaded.entry.name, '-') + 1));
    level_free(&loaded.level);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
