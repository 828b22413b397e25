#include "store/sidecar_files.h"

#include <string.h>

#include "format/music.h"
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
        if (strlen(name) > strlen(suffixes[i]) && span_ends(span_of(name), suffixes[i]))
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

static Path find_beside(const char *name, const char *map_path, const char *sandbox)
{
    const Path beside = file_find(path_of("%s/%s", path_folder(map_path).text, name).text);
    const Path above = file_find(path_of("%s/../%s", path_folder(map_path).text, name).text);
    const bool is_shared = !file_exists(beside.text) &&
                           (sandbox ? sandbox_holds(sandbox, above.text) : file_exists(above.text));
    return is_shared ? above : beside;
}

/* Drops the text if there are faults, and tells them at that line of the map. */
static bool is_accepted(Buffer *text, const char *name, Faults *own, int line, Faults *faults)
{
    const bool is_sound = own->count == 0;
    if (!is_sound)
        buffer_free(text);
    for (int i = 0; i < own->count; i++) {
        Buffer words = {0};
        fault_write(&words, name, &own->list[i]);
        fault_add(faults, line, 1, "%s", buffer_text(&words));
        buffer_free(&words);
    }
    faults_free(own);
    return is_sound;
}

static bool load_theme(Level *level, const char *map_path, const char *sandbox, Faults *faults)
{
    Faults own = {0};
    if (level_has_own_theme(level) &&
        sandbox_read(sandbox, find_beside(level->theme, map_path, sandbox).text, &level->theme_text,
                     &own))
        theme_parse(&(Theme){0}, span_of_buffer(&level->theme_text), &own);
    return is_accepted(&level->theme_text, level->theme, &own, level->theme_line, faults);
}

static bool load_music(Level *level, const char *map_path, const char *sandbox, Faults *faults)
{
    Faults own = {0};
    if (!level->music[0] && level_has_own_theme(level)) {
        const Path name =
            path_of("%.*s" MUSIC_SUFFIX, (int)strcspn(level->theme, "."), level->theme);
        if (file_exists(find_beside(name.text, map_path, sandbox).text))
            span_copy(span_of(name.text), level->music, sizeof level->music);
    }
    if (level_has_own_music(level) &&
        sandbox_read(sandbox, find_beside(level->music, map_path, sandbox).text, &level->music_text,
                     &own))
        music_parse(&(Music){0}, span_of_buffer(&level->music_text), &own);
    return is_accepted(&level->music_text, level->music, &own,
                       level->music_line ? level->music_line : level->theme_line, faults);
}

bool sidecar_files_load(Level *level, const char *map_path, const char *sandbox, Faults *faults)
{
    const bool has_theme = load_theme(level, map_path, sandbox, faults);
    return load_music(level, map_path, sandbox, faults) && has_theme;
}

uint64_t sidecar_theme_stamp(const Level *level, const char *map_path, const char *sandbox)
{
    return level_has_own_theme(level)
               ? file_stamp(find_beside(level->theme, map_path, sandbox).text)
               : 0;
}
