#include "store/sidecar_files.h"

#include <string.h>

#include "format/script_text.h"
#include "format/theme_reader.h"
#include "run/playback.h"
#include "store/pack_sandbox.h"
#include "store/save_file.h"

/* Some editors add ".txt" to whatever they save. */
size_t map_suffix_length(const char *name)
{
    static const char *const suffixes[] = {MAP_SUFFIX, MAP_SUFFIX ".txt"};
    for (int i = 0; i < COUNT_OF(suffixes); i++)
        if (strlen(name) > strlen(suffixes[i]) &&
            span_is(span_of(name + strlen(name) - strlen(suffixes[i])), suffixes[i]))
            return strlen(suffixes[i]);
    return 0;
}

Path route_file_path(const char *map_path)
{
    const size_t stem = strlen(map_path) - map_suffix_length(map_path);
    return file_find(path_of("%.*s" ROUTE_SUFFIX, (int)stem, map_path).text);
}

static bool wins_by_keys(const Level *level, const Script *route, Faults *faults)
{
    const Tuning tuning = level_own_tuning(level);
    for (const ScriptLine *line = route->lines; line != script_end(route); line++)
        if (line->kind != LINE_HOLD)
            return fault_add(faults, 0, 0, "a route may hold keys, but not change the physics");
    if (route->ticks > MAX_ROUTE_MINUTES * 60 * TICKS_PER_SECOND)
        return fault_add(faults, 0, 0, "it is too long: the limit for a route is %d minutes",
                         MAX_ROUTE_MINUTES);
    Playback playback = playback_start(&level->map, &tuning);
    playback_finish(&playback, route);
    return playback.world.won ||
           fault_add(faults, 0, 0,
                     "this route does not win its map; press g in the editor to find another");
}

Script route_file_load(const Level *level, const char *map_path, const char *sandbox,
                       Faults *faults)
{
    const Path path = route_file_path(map_path);
    const int faults_before = faults->count;
    Buffer text;
    if (!file_exists(path.text) || !sandbox_read(sandbox, path.text, &text, faults))
        return (Script){0};
    Script route = script_parse(span_of_buffer(&text), level_own_tuning(level), faults);
    buffer_free(&text);
    if (faults->count > faults_before || !wins_by_keys(level, &route, faults))
        script_free(&route);
    return route;
}

bool route_file_offer(const Level *level, const char *map_path, const Script *route, Message *why)
{
    const Path path = route_file_path(map_path);
    Faults faults = {0};
    /* Nobody named this file, and a stranger's link could lead anywhere. */
    if (!sandbox_admits(path_folder(map_path).text, path.text, &faults)) {
        save_file_describe(&path, &faults, why);
        return false;
    }
    Script old = route_file_load(level, map_path, NULL, &faults);
    const bool stands = old.ticks > 0 && old.ticks <= route->ticks;
    Buffer text = {0};
    script_write(&text, route);
    const bool kept = stands || file_write(path.text, span_of_buffer(&text), why);
    buffer_free(&text);
    script_free(&old);
    faults_free(&faults);
    return kept;
}

bool theme_file_load(Level *level, const char *map_path, const char *sandbox, Faults *faults)
{
    if (!level_has_own_theme(level))
        return true;
    const Path beside = file_find(path_of("%s/%s", path_folder(map_path).text, level->theme).text);
    const Path above =
        file_find(path_of("%s/../%s", path_folder(map_path).text, level->theme).text);
    const bool is_shared = !file_exists(beside.text) &&
                           (sandbox ? sandbox_holds(sandbox, above.text) : file_exists(above.text));
    Faults own = {0};
    Theme theme;
    const bool sound =
        sandbox_read(sandbox, is_shared ? above.text : beside.text, &level->theme_text, &own) &&
        theme_parse(&theme, span_of_buffer(&level->theme_text), &own);
    if (!sound)
        buffer_free(&level->theme_text);
    for (int i = 0; i < own.count; i++) {
        Buffer text = {0};
        fault_write(&text, level->theme, &own.list[i]);
        fault_add(faults, level->theme_line, 1, "%s", buffer_text(&text));
        buffer_free(&text);
    }
    faults_free(&own);
    return sound;
}
