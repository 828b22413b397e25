/*
 * Usage: routes FOLDER MAP... For each of those levels of the campaign whose stored routes no
 * longer hold, finds new ones and sets the map's `par` and `record`. The par route goes beside the
 * map, and the others into the folder.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/key_route.h"
#include "core/step.h"
#include "format/document.h"
#include "format/script_text.h"
#include "solve/rater.h"
#include "store/pack.h"
#include "store/pack_listing.h"
#include "support/typist.h"

enum { GEM_STATES = 150000, FAST_STATES = 15000, LONGEST_KEYS_MS = 300000 };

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

static bool save_times(const PackLevel *loaded, int par_ticks, int record_ticks)
{
    Document document;
    Buffer text = {0};
    char value[32];
    document_parse(&document, span_of_buffer(&loaded->level.text), &(Faults){0});
    document_set(&document, "par",
                 text_printf(value, sizeof value, "%d", par_ticks / TICKS_PER_SECOND));
    document_set(&document, "record",
                 text_printf(value, sizeof value, "%.2f", (double)record_ticks / TICKS_PER_SECOND));
    document_write(&text, &document);
    document_free(&document);
    return save(loaded->file, &text);
}

/* The world at the end of a stored script, or of stored keys. A missing file leaves it as it is. */
static World after(World world, Path path, bool is_keys)
{
    Typist typist = typist_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS, USUAL_REPEAT_HERTZ, true);
    Buffer text;
    Faults faults = {0};
    Script script = {0};
    Playback playback = {.world = world};
    if (file_read(path.text, &text, &faults) && is_keys)
        typist_play_trace(&typist, &playback.world, buffer_text(&text), LONGEST_KEYS_MS);
    else
        script = script_parse(span_of_buffer(&text), world.tuning, &faults);
    playback_finish(&playback, &script);
    script_free(&script);
    faults_free(&faults);
    buffer_free(&text);
    return playback.world;
}

static bool is_clean_win(const World *world)
{
    return world->won && world->deaths == 0;
}

static bool routes_hold(const PackLevel *loaded, const World *start, Path in_folder)
{
    const World par = after(*start, route_file_path(loaded->file.text), false);
    const World record = after(*start, path_of("%s.record", in_folder.text), false);
    const World gems = after(*start, path_of("%s.gems", in_folder.text), false);
    const World keys = after(*start, path_of("%s.keys", in_folder.text), true);
    return is_clean_win(&par) && par.tick <= loaded->level.par_ticks && record.won &&
           record.tick == loaded->level.record_ticks && is_clean_win(&gems) &&
           gems.gem_count == start->map->gem_count &&
           gems.has_secret == (start->map->secret_count > 0) &&
           (is_clean_win(&keys) || loaded->level.unlock_gems); /* which may need releases */
}

static bool write_routes(const PackLevel *loaded, const World *start, Path in_folder)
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

    bool saved = save_script(route_file_path(loaded->file.text), &rater->rating.route) &&
                 save_times(loaded, rater->rating.par_ticks, fastest.ticks);
    saved &= save_script(path_of("%s.record", in_folder.text), &fastest);
    saved &= save_script(path_of("%s.gems", in_folder.text), &gems);
    saved &= save(path_of("%s.keys", in_folder.text), &keys);
    script_free(&fastest);
    script_free(&gems);
    rater_free(rater);
    return saved;
}

static bool update(const char *folder, const char *map)
{
    PackLevel loaded;
    Faults faults = {0};
    bool is_done = pack_load_file(map, &loaded, &faults);
    if (is_done) {
        const Span name = pack_listing_name(map);
        const Path in_folder = path_of("%s/%.*s", folder, (int)name.length, name.at);
        const Tuning tuning = level_own_tuning(&loaded.level);
        const World start = world_start(&loaded.level.map, &tuning);
        if (!routes_hold(&loaded, &start, in_folder)) {
            printf("routes: searching %s\n", map);
            is_done = write_routes(&loaded, &start, in_folder);
        }
    } else {
        fprintf(stderr, "routes: %s has faults, which `grapnel check` shows\n", map);
    }
    faults_free(&faults);
    level_free(&loaded.level);
    return is_done;
}

int main(int count, char **arguments)
{
    bool is_done = count > 2;
    for (int i = 2; i < count; i++)
        is_done &= update(arguments[1], arguments[i]);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
