#include "store/pack.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "format/level_reader.h"
#include "format/script_text.h"
#include "store/pack_sandbox.h"
#include "store/theme_file.h"

static void describe(PackLevel *loaded, const char *pack_name)
{
    PackEntry *entry = &loaded->entry;
    const Level *level = &loaded->level;
    entry->valid = true;
    entry->key = level_key_of(pack_name, entry->name, level);
    span_copy(span_of(level->name), entry->title, sizeof entry->title);
    entry->par_ticks = level->par_ticks;
    entry->record_ticks = level->record_ticks;
    entry->unlock_gems = level->unlock_gems;
    entry->has_secret = level->map.secret_count > 0;
    entry->gem_count = level->map.gem_count;
}

/* A map's pack is its folder, with a hash to tell folders of one name apart. */
static void describe_as_file(PackLevel *loaded, const char *path)
{
    const Path folder = path_real(path_folder(path).text);
    Span name = span_of(path_base(path));
    if (!loaded->level.name[0])
        span_copy(name, loaded->level.name, sizeof loaded->level.name);
    const char *dot = strrchr(name.at, '.');
    name.length -= dot && strcmp(dot, MAP_SUFFIX) == 0 ? strlen(MAP_SUFFIX) : 0;
    span_copy(name, loaded->entry.name, sizeof loaded->entry.name);
    char pack_name[48];
    const uint32_t hash = (uint32_t)hash_text(HASH_START, folder.text, strlen(folder.text));
    describe(loaded, text_printf(pack_name, sizeof pack_name, "%08" PRIx32 "-%s", hash,
                                 path_base(folder.text)));
}

static bool parse_file(PackLevel *loaded, Buffer *text, const char *sandbox, Faults *faults)
{
    const bool sound = level_parse(&loaded->level, span_of_buffer(text), faults) &&
                       theme_file_load(&loaded->level, loaded->file.text, sandbox, faults);
    span_copy(span_of(loaded->file.text), loaded->source, sizeof loaded->source);
    buffer_free(text);
    return sound;
}

static bool load_file(const char *path, bool named, PackLevel *loaded, Faults *faults)
{
    Buffer text;
    *loaded = (PackLevel){.file = path_of("%s", path)};
    const bool sound = (named ? file_read : file_read_stored)(path, &text, faults) &&
                       parse_file(loaded, &text, NULL, faults);
    if (sound)
        describe_as_file(loaded, path);
    return sound;
}

bool pack_load_file(const char *path, PackLevel *loaded, Faults *faults)
{
    return load_file(path, true, loaded, faults);
}

bool pack_load_text(Span text, const char *group, const char *name, PackLevel *loaded,
                    Faults *faults)
{
    *loaded = (PackLevel){0};
    span_copy(span_of(name), loaded->entry.name, sizeof loaded->entry.name);
    text_printf(loaded->source, sizeof loaded->source, "%s-%s", group, name);
    const bool sound = level_parse(&loaded->level, text, faults);
    if (sound)
        describe(loaded, group);
    return sound;
}

bool pack_load_entry(const Pack *pack, const PackEntry *entry, PackLevel *loaded, Faults *faults)
{
    const char *sandbox = pack->folder.text;
    const Path path = path_of("%s/%s", sandbox, entry->file);
    Buffer text;
    if (!entry->text && !pack->name[0])
        return load_file(path.text, false, loaded, faults);
    *loaded = (PackLevel){.entry = *entry, .pack = pack, .file = entry->text ? (Path){""} : path};
    span_copy(span_of(entry->name), loaded->source, sizeof loaded->source);
    if (entry->text ? !level_parse(&loaded->level, span_of(entry->text), faults)
                    : !sandbox_read(sandbox, path.text, &text, faults) ||
                          !parse_file(loaded, &text, sandbox, faults))
        return false;
    if (!loaded->level.name[0])
        span_copy(span_of(entry->name), loaded->level.name, sizeof loaded->level.name);
    describe(loaded, pack->name);
    return true;
}

bool pack_load(const Pack *pack, int index, PackLevel *loaded, Faults *faults)
{
    assert(index >= 0 && index < pack->count);
    return pack_load_entry(pack, &pack->entries[index], loaded, faults);
}

PackLevel pack_level_of_replay(const Pack *pack, const Replay *replay)
{
    const int index = pack_find(pack, replay->level_id);
    PackLevel loaded = {0};
    level_copy(&loaded.level, &replay->level);
    span_copy(span_of(replay->level_id), loaded.source, sizeof loaded.source);
    if (index >= 0 && pack->entries[index].key.revision == replay->level.revision) {
        loaded.entry = pack->entries[index];
        loaded.pack = pack;
    } else {
        describe_as_file(&loaded, replay->level_id);
    }
    return loaded;
}

void pack_append(Pack *pack, const PackEntry *entry)
{
    const PackEntry *last = pack->count ? &pack->entries[pack->count - 1] : NULL;
    const int number = last && last->chapter == entry->chapter ? last->number + 1 : 1;
    pack->entries = memory_resize(pack->entries, (size_t)pack->count + 1, sizeof *entry);
    pack->entries[pack->count] = *entry;
    pack->entries[pack->count++].number = number;
}

void pack_add(Pack *pack, const PackEntry *entry)
{
    PackLevel loaded;
    Faults faults = {0};
    const bool sound = pack_load_entry(pack, entry, &loaded, &faults);
    memcpy(loaded.entry.chapter_name, entry->chapter_name, sizeof entry->chapter_name);
    memcpy(loaded.entry.file, entry->file, sizeof entry->file);
    pack_append(pack, sound ? &loaded.entry : entry);
    faults_free(&faults);
    level_free(&loaded.level);
}

Pack pack_of_folder(Path folder, const char *heading)
{
    Pack pack = {.folder = folder};
    FileList maps = file_list(folder.text, MAP_SUFFIX);
    for (int i = 0; i < maps.count; i++) {
        PackEntry entry = {0};
        span_copy(span_of(heading), entry.chapter_name, sizeof entry.chapter_name);
        span_copy(span_of(maps.names[i]), entry.name, sizeof entry.name);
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
        if (span_is(span_of(name), pack->entries[i].name))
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
        script_hold(&route, line->ticks, line->actions);
    script_free(&keys);
    faults_free(&faults);
    return route;
}
