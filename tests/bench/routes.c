/*
 * Usage: routes FOLDER MAP... Finds a new route for each stored one of those levels that no longer
 * holds. The par route goes beside the map, with its `par` and `record`, and the others into the
 * world's part of the folder.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/key_route.h"
#include "core/step.h"
#include "format/document.h"
#include "format/script_text.h"
#include "solve/rater.h"
#include "solve/tour.h"
#include "store/pack.h"
#include "store/pack_listing.h"
#include "support/typist.h"

enum { GEM_STATES = 150000, FAST_STATES = 15000, LONGEST_KEYS_MS = 300000 };

static bool save(Path path, Buffer *text)
{
    Message why = {"no route was found"};
    const bool saved = text->length > 0 && file_write(path.text, span_of_buffer(text), &why);
    if (saved)
        printf("routes: wrote %s\n", path.text);
    else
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

static bool times_hold(const PackLevel *loaded, const World *start, Path record_file)
{
    const World par = after(*start, route_file_path(loaded->file.text), false);
    const World record = after(*start, record_file, false);
    return is_clean_win(&par) && par.tick <= loaded->level.par_ticks && record.won &&
           record.tick == loaded->level.record_ticks;
}

static bool update_times(const PackLevel *loaded, const World *start, Path file)
{
    if (times_hold(loaded, start, file))
        return true;
    const MoveSet quick = moves_of_actions(6, false);
    Rater *rater = rater_new(start);
    while (rater->stage == RATER_ROUTE)
        rater_run(rater);
    Script fastest = script_copy(&rater->rating.route);
    for (int haste = 0; haste <= 2; haste++)
        improve(&fastest, start, (SolverOptions){.moves = &quick, .haste = haste}, FAST_STATES);
    const bool saved = save_script(route_file_path(loaded->file.text), &rater->rating.route) &&
                       save_times(loaded, rater->rating.par_ticks, fastest.ticks) &&
                       save_script(file, &fastest);
    script_free(&fastest);
    rater_free(rater);
    return saved;
}

static bool update_gems(const World *start, Path file)
{
    const World end = after(*start, file, false);
    if (is_clean_win(&end) && end.gem_count == start->map->gem_count &&
        end.has_secret == (start->map->secret_count > 0))
        return true;
    Script route = {0};
    improve(&route, start, (SolverOptions){.all_gems = true}, GEM_STATES);
    const bool saved = save_script(file, &route);
    script_free(&route);
    return saved;
}

static bool update_keys(const PackLevel *loaded, const World *start, Path file)
{
    const Typist typist =
        typist_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS, USUAL_REPEAT_HERTZ, true);
    const World end = after(*start, file, true);
    Buffer keys = {0};
    if (is_clean_win(&end) || loaded->level.unlock_gems ||
        loaded->level.role == LEVEL_HARD_SIDE) /* which may need releases */
        return true;
    key_route_find(start, &typist, &keys);
    return save(file, &keys);
}

/* Gems are numbered in reading order, from 1. */
static Script route_in_order(const World *start, Span numbers)
{
    const Map *map = start->map;
    Solver *solver = solver_new(&(SearchState){.world = *start}, (SolverOptions){.human = true});
    Heuristic *heuristic = &solver->heuristic;
    Waypoint order[MAX_TOUR_STOPS];
    int count = 0;
    for (int gem = 0;
         count < MAX_TOUR_STOPS && span_whole(span_word(&numbers), 1, map->gem_count, &gem);
         count++)
        order[count] = (Waypoint){map->gems[gem - 1], count, 0};
    if (count == heuristic->waypoint_count) {
        heuristic_set_order(heuristic, order);
        solver_run(solver, GEM_STATES);
    }
    const Script route = script_copy(&solver->route);
    solver_free(solver);
    return route;
}

/* An open level lists ways round it, in comments such as `; order bold: 3 1 2`. */
static bool update_orders(const PackLevel *loaded, const World *start, Path stem)
{
    bool is_done = true;
    for (Lines lines = lines_of(span_of_buffer(&loaded->level.text)); lines_next(&lines);) {
        Span numbers = lines.line;
        Span name;
        if (!span_starts(numbers, "; order ") || !span_cut(&numbers, ':', &name))
            continue;
        span_word(&name);
        span_word(&name);
        const Path file = path_of("%s.%.*s", stem.text, (int)name.length, name.at);
        if (is_clean_win((World[]){after(*start, file, false)}))
            continue;
        Script route = route_in_order(start, span_trim(numbers));
        is_done &= save_script(file, &route);
        script_free(&route);
    }
    return is_done;
}

static bool update(const char *folder, const char *map)
{
    PackLevel loaded;
    Faults faults = {0};
    bool is_done = pack_load_file(map, &loaded, &faults);
    if (is_done) {
        const Span name = pack_listing_name(map);
        const Path world = path_real(path_folder(map).text);
        const Path stem =
            path_of("%s/%s/%.*s", folder, path_base(world.text), (int)name.length, name.at);
        const Tuning tuning = level_own_tuning(&loaded.level);
        const World start = world_start(&loaded.level.map, &tuning);
        is_done &= update_times(&loaded, &start, path_of("%s.record", stem.text));
        is_done &= update_gems(&start, path_of("%s.gems", stem.text));
        is_done &= update_orders(&loaded, &start, stem);
        is_done &= update_keys(&loaded, &start, path_of("%s.keys", stem.text));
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
