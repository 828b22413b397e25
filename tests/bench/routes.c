/*
 * Usage: routes FOLDER MAP... Finds a new route for each stored one of those levels that no longer
 * holds. The par route goes beside the map, and the others into the world's part of the folder.
 * The map's `par` is set by the simulated player's run, and its `record` by the fastest route.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/key_route.h"
#include "core/step.h"
#include "format/document.h"
#include "format/script_text.h"
#include "solve/rater.h"
#include "solve/shortcut.h"
#include "solve/tour.h"
#include "store/pack.h"
#include "store/pack_listing.h"
#include "support/mortal.h"
#include "support/typist.h"

enum {
    GEM_STATES = 150000,
    HASTY_STATES = 10000,
    WIDEST_BEAM = 200,
    BEAM_TICKS = 300000,
    MORTAL_RUNS = 9,
    LONGEST_KEYS_MS = 300000
};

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

static bool save_times(const PackLevel *loaded, int par_ticks, int record_ticks)
{
    Document document;
    Buffer text = {0};
    char value[32];
    if (par_ticks == loaded->level.par_ticks && record_ticks == loaded->level.record_ticks)
        return true;
    document_parse(&document, span_of_buffer(&loaded->level.text), &(Faults){0});
    document_set(&document, "par",
                 text_printf(value, sizeof value, "%d", par_ticks / TICKS_PER_SECOND));
    document_set(&document, "record",
                 text_printf(value, sizeof value, "%.2f", (double)record_ticks / TICKS_PER_SECOND));
    document_write(&text, &document);
    document_free(&document);
    return save(loaded->file, &text);
}

/* Its ticks are 0 if it is missing, or does not win. */
static Script winning_script(const World *start, Path path)
{
    Buffer text;
    Faults faults = {0};
    file_read(path.text, &text, &faults);
    Script script = script_parse(span_of_buffer(&text), start->tuning, &faults);
    Playback playback = {.world = *start};
    playback_finish(&playback, &script);
    playback_cut(&playback, &script);
    if (!playback.world.won)
        script_free(&script);
    faults_free(&faults);
    buffer_free(&text);
    return script;
}

static World after_script(const World *start, Path path)
{
    Script script = winning_script(start, path);
    Playback playback = {.world = *start};
    playback_finish(&playback, &script);
    script_free(&script);
    return playback.world;
}

static World after_keys(World world, Path path)
{
    Typist typist = typist_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS, USUAL_REPEAT_HERTZ, true);
    Buffer text;
    Faults faults = {0};
    if (file_read(path.text, &text, &faults))
        typist_play_trace(&typist, &world, buffer_text(&text), LONGEST_KEYS_MS);
    faults_free(&faults);
    buffer_free(&text);
    return world;
}

static bool is_clean_win(const World *world)
{
    return world->won && world->deaths == 0;
}

static bool update_route(const World *start, Path file)
{
    if (is_clean_win((World[]){after_script(start, file)}))
        return true;
    Rater *rater = rater_new(start);
    while (rater->stage == RATER_ROUTE)
        rater_run(rater);
    const bool saved = save_script(file, &rater->rating.route);
    rater_free(rater);
    return saved;
}

static int ticks_to_win(const Script *run)
{
    return run->ticks ? run->ticks : MAX_RUN_TICKS;
}

static int shorter_first(const void *a, const void *b)
{
    return ticks_to_win(a) - ticks_to_win(b);
}

/* The third best of the simulated player's runs: a good one, but no fluke. */
static bool play_again(const World *start, const Script *route, Path file)
{
    Script runs[MORTAL_RUNS];
    for (int seed = 0; seed < MORTAL_RUNS; seed++)
        runs[seed] = mortal_play(start, route, (uint32_t)seed);
    qsort(runs, MORTAL_RUNS, sizeof *runs, shorter_first);
    const bool saved = save_script(file, &runs[2]) && after_script(start, file).won;
    for (int i = 0; i < MORTAL_RUNS; i++) {
        printf("%.1f%s", (double)runs[i].ticks / TICKS_PER_SECOND,
               i + 1 < MORTAL_RUNS ? " " : " s\n");
        script_free(&runs[i]);
    }
    return saved;
}

/* It begins from the old record, if that still wins. */
static bool improve_record(const World *start, const Script *route, Path file)
{
    const int beam = min_int(WIDEST_BEAM, BEAM_TICKS / route->ticks); /* so that long levels end */
    const ShortcutPlan plans[] = {
        {beam, 5, false}, {beam, 5, true}, {beam, 3, false}, {beam, 3, true}, {beam, 2, false}};
    Script best = winning_script(start, file);
    if (best.ticks == 0)
        best = script_copy(route);
    for (int i = 0; i < COUNT_OF(plans); i++) {
        Shortcut *shortcut = shortcut_new(start, &best, plans[i]);
        while (shortcut_run(shortcut))
            continue;
        const Script faster = shortcut_route(shortcut);
        shortcut_free(shortcut);
        script_free(&best);
        best = faster;
    }
    const bool saved = save_script(file, &best);
    script_free(&best);
    return saved;
}

static bool update_times(const PackLevel *loaded, const World *start, int world, Path stem)
{
    const Path played = path_of("%s.played", stem.text);
    const Path record = path_of("%s.record", stem.text);
    const Path file = route_file_path(loaded->file.text);
    if (!update_route(start, file))
        return false;
    const bool holds = after_script(start, played).won && after_script(start, record).won;
    Script route = winning_script(start, file);
    const bool has_runs =
        holds || (play_again(start, &route, played) && improve_record(start, &route, record));
    Script run = winning_script(start, played);
    const bool is_done =
        has_runs && save_times(loaded, mortal_par_ticks(start, &run, route.ticks, world),
                               after_script(start, record).tick);
    script_free(&run);
    script_free(&route);
    return is_done;
}

/* The fastest that the search finds for two who need not take turns. */
static bool update_together(const World *start, Path file, int turns_ticks)
{
    const World end = after_script(start, file);
    Script best = {0};
    if (is_clean_win(&end) && end.tick < turns_ticks)
        return true;
    for (int haste = 0; haste <= (ticks_to_win(&best) < turns_ticks ? 2 : 8); haste++) {
        Solver *solver =
            solver_new(&(SearchState){.world = *start},
                       (SolverOptions){.human = true, .together = true, .haste = haste});
        solver_run(solver, ticks_to_win(&best) < turns_ticks ? HASTY_STATES : GEM_STATES);
        if (ticks_to_win(&solver->route) < ticks_to_win(&best)) {
            script_free(&best);
            best = script_copy(&solver->route);
        }
        solver_free(solver);
    }
    const bool saved = save_script(file, &best);
    script_free(&best);
    return saved;
}

/* Two people must also talk, so their par is twice that of the route by turns. */
static bool update_times_for_two(const PackLevel *loaded, const World *start, Path stem)
{
    const Path together = path_of("%s.together", stem.text);
    const Path file = route_file_path(loaded->file.text);
    if (!update_route(start, file))
        return false;
    Script route = winning_script(start, file);
    const bool is_done =
        update_together(start, together, route.ticks) &&
        save_times(loaded, 2 * rater_par_ticks(&route), after_script(start, together).tick);
    script_free(&route);
    return is_done;
}

static bool update_gems(const World *start, Path file)
{
    const World end = after_script(start, file);
    if (is_clean_win(&end) && end.gem_count == start->map->gem_count &&
        end.has_secret == (start->map->secret_count > 0))
        return true;
    Solver *solver = solver_new(&(SearchState){.world = *start}, (SolverOptions){.all_gems = true});
    solver_run(solver, GEM_STATES);
    const bool saved = save_script(file, &solver->route);
    solver_free(solver);
    return saved;
}

static bool update_keys(const PackLevel *loaded, const World *start, Path file)
{
    const Typist typist =
        typist_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS, USUAL_REPEAT_HERTZ, true);
    const World end = after_keys(*start, file);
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
        if (is_clean_win((World[]){after_script(start, file)}))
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
        is_done &= world_is_pair(&start)
                       ? update_times_for_two(&loaded, &start, stem)
                       : update_times(&loaded, &start, *path_base(world.text) - '0', stem);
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
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool is_done = count > 2;
    for (int i = 2; i < count; i++)
        is_done &= update(arguments[1], arguments[i]);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
