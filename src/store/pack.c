#include "store/pack.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "format/level_reader.h"
#include "format/script_text.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"

MapSummary pack_summary(const Level *level, uint64_t stamp)
{
    MapSummary map = {.stamp = stamp,
                      .revision = level->revision,
                      .cells = level->map.cols * level->map.rows,
                      .par_ticks = level->par_ticks,
                      .record_ticks = level->record_ticks,
                      .gem_count = level->map.gem_count,
                      .unlock_gems = level->unlock_gems,
                      .role = level->role,
                      .has_secret = level->map.secret_count > 0,
                      .has_goal = level->map.goal != GOAL_NONE};
    span_copy(span_of(level->name), map.title, sizeof map.title);
    return map;
}

void pack_describe_entry(PackEntry *entry, const MapSummary *map)
{
    entry->valid = true;
    entry->id.revision = map->revision;
    span_copy(span_of(map->title), entry->title, sizeof entry->title);
    entry->par_ticks = map->par_ticks;
    entry->record_ticks = map->record_ticks;
    entry->unlock_gems = map->unlock_gems;
    entry->role = map->role;
    entry->has_secret = map->has_secret;
    entry->gem_count = map->gem_count;
}

void pack_describe(PackLevel *loaded)
{
    const MapSummary map = pack_summary(&loaded->level, 0);
    pack_describe_entry(&loaded->entry, &map);
}

void pack_key_of_place(const char *folder, char key[PACK_KEY_SIZE])
{
    enum { MOST_BYTES = 48 };
    const Path real = path_real(folder);
    text_printf(key, MOST_BYTES, "%08" PRIx32 "-%s",
                (uint32_t)hash_text(HASH_START, real.text, strlen(real.text)),
                path_base(real.text));
}

static LevelId id_of_loose_map(const char *path)
{
    char key[PACK_KEY_SIZE];
    Span name = span_of(path_base(path));
    const char *dot = strrchr(name.at, '.');
    name.length -= dot && strcmp(dot, MAP_SUFFIX) == 0 ? strlen(MAP_SUFFIX) : 0;
    pack_key_of_place(path_folder(path).text, key);
    return level_id_make(ORIGIN_PACK, key, name);
}

/* `loaded` has its id and any file. `title` is for a map that has none. */
static bool parse(PackLevel *loaded, Span text, Span title, const char *sandbox, Faults *faults)
{
    const char *file = loaded->file.text;
    span_copy(span_of(*file ? file : level_id_text(&loaded->entry.id).text), loaded->played_as,
              sizeof loaded->played_as);
    if (!level_parse(&loaded->level, text, faults) ||
        (*file && !sidecar_files_load(&loaded->level, file, sandbox, faults)))
        return false;
    if (!loaded->level.name[0])
        span_copy(title, loaded->level.name, sizeof loaded->level.name);
    pack_describe(loaded);
    return true;
}

bool pack_load_file(const char *path, PackLevel *loaded, Faults *faults)
{
    Buffer text;
    *loaded = (PackLevel){.entry.id = id_of_loose_map(path), .file = path_of("%s", path)};
    const bool sound = file_read(path, &text, faults) &&
                       parse(loaded, span_of_buffer(&text), span_of(path_base(path)), NULL, faults);
    buffer_free(&text);
    return sound;
}

bool pack_load_text(Span text, const LevelId *id, PackLevel *loaded, Faults *faults)
{
    *loaded = (PackLevel){.entry.id = *id};
    return parse(loaded, text, span_of(id->name), NULL, faults);
}

bool pack_load_entry(const Pack *pack, const PackEntry *entry, PackLevel *loaded, Faults *faults)
{
    const bool is_loose = !pack->name[0];
    const char *sandbox = is_loose ? NULL : pack->folder.text;
    Buffer text = {0};
    *loaded = (PackLevel){.entry = *entry, .pack = pack};
    if (entry->text)
        return parse(loaded, span_of(entry->text), span_of(entry->id.name), NULL, faults);
    loaded->file = path_of("%s/%s", pack->folder.text, entry->file);
    const bool sound =
        sandbox_read(sandbox, loaded->file.text, &text, faults) &&
        parse(loaded, span_of_buffer(&text),
              is_loose ? span_of(entry->file) : pack_listing_name(entry->file), sandbox, faults);
    buffer_free(&text);
    return sound;
}

bool pack_load(const Pack *pack, int index, PackLevel *loaded, Faults *faults)
{
    assert(index >= 0 && index < pack->count);
    return pack_load_entry(pack, &pack->entries[index], loaded, faults);
}

void pack_append(Pack *pack, const PackEntry *entry)
{
    const PackEntry *last = pack->count ? &pack->entries[pack->count - 1] : NULL;
    const int number = last && last->chapter == entry->chapter ? last->number + 1 : 1;
    pack->entries = memory_resize(pack->entries, (size_t)pack->count + 1, sizeof *entry);
    pack->entries[pack->count] = *entry;
    pack->entries[pack->count++].number = number;
}

/* Reads from its map what `entry` does not say yet. */
static void pack_add(Pack *pack, const PackEntry *entry)
{
    PackLevel loaded;
    Faults faults = {0};
    const bool sound = pack_load_entry(pack, entry, &loaded, &faults);
    pack_append(pack, sound ? &loaded.entry : entry);
    faults_free(&faults);
    level_free(&loaded.level);
}

Pack pack_of_folder(Path folder, const char *heading)
{
    Pack pack = {.folder = folder};
    pack_key_of_place(folder.text, pack.key);
    FileList maps = file_list(folder.text, MAP_SUFFIX);
    for (int i = 0; i < maps.count; i++) {
        PackEntry entry = {.id = level_id_make(ORIGIN_PACK, pack.key, span_of(maps.names[i]))};
        span_copy(span_of(heading), entry.chapter_name, sizeof entry.chapter_name);
        text_printf(entry.file, sizeof entry.file, "%s" MAP_SUFFIX, maps.names[i]);
        pack_add(&pack, &entry);
    }
    file_list_free(&maps);
    return pack;
}

void pack_free(Pack *pack)
{
    free(pack->entries);
    *pack = (Pack){0};
}

int pack_find(const Pack *pack, const char *name)
{
    for (int i = 0; i < pack->count; i++)
        if (span_is(span_of(name), pack->entries[i].id.name))
            return i;
    return -1;
}

const char *pack_title(const Pack *pack)
{
    return pack->name[0] ? pack->name : path_base(pack->folder.text);
}

int pack_length(const Pack *pack)
{
    int length = 0;
    while (length < pack->count && pack->entries[length].chapter > 0)
        length++;
    return length;
}

void pack_warn_of_encoding(Buffer *out, const PackLevel *loaded)
{
    Faults warnings = {0};
    faults_warn_of_encoding(&warnings, span_of_buffer(&loaded->level.text));
    faults_write(out, loaded->file.text, &warnings);
    faults_warn_of_encoding(&warnings, span_of_buffer(&loaded->level.theme_text));
    faults_write(out, loaded->level.theme, &warnings);
    faults_warn_of_encoding(&warnings, span_of_buffer(&loaded->level.music_text));
    faults_write(out, loaded->level.music, &warnings);
}

Script pack_route(const PackLevel *loaded)
{
    const Tuning tuning = level_own_tuning(&loaded->level);
    Faults faults = {0};
    Script keys = {0};
    Script route = {0};
    if (loaded->entry.route)
        keys = script_parse(span_of(loaded->entry.route), tuning, &faults);
    else if (loaded->file.text[0])
        keys = route_file_load(&loaded->level, loaded->file.text,
                               loaded->pack ? loaded->pack->folder.text : NULL, &faults);
    script_spell_out(&route, &tuning);
    for (const ScriptLine *line = keys.lines; line != script_end(&keys); line++)
        script_hold_team(&route, line->ticks, line->actions);
    script_free(&keys);
    faults_free(&faults);
    return route;
}
