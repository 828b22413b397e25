#include "store/pack_folder.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/fields.h"
#include "store/pack_index.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"

static const FileFormat pack_format = {"pack", 1, true};

typedef struct {
    char id[NAME_SIZE], name[NAME_SIZE], author[NAME_SIZE];
} PackFile;

static bool read_field(void *context, Span key, Span value, Message *why)
{
    PackFile *file = context;
    char *into = span_is(key, "id")       ? file->id
                 : span_is(key, "name")   ? file->name
                 : span_is(key, "author") ? file->author
                                          : NULL;
    if (!into)
        return message_set(why, "unknown key '%.*s'; a pack has an id, a name and an author",
                           SPAN_SHOWN(key));
    if (value.length >= NAME_SIZE)
        return message_set(why, "it is too long: the limit is %d bytes", NAME_SIZE - 1);
    text_copy_printable(value, into, NAME_SIZE);
    return true;
}

static void take_pack_file(Pack *pack, const PackFile *file, PackKeying keying)
{
    const Path real = path_real(pack->folder.text);
    const char *folder_name = *path_base(real.text) ? path_base(real.text) : PACK_FILE;
    text_copy_printable(span_of(file->name[0] ? file->name : folder_name), pack->name, NAME_SIZE);
    span_copy(span_of(file->author), pack->author, sizeof pack->author);
    if (keying == KEY_BY_IDENTITY && file->id[0])
        text_printf(pack->key, sizeof pack->key, "id=%s", file->id);
    else if (keying == KEY_BY_NAME || (file->name[0] && !strstr(file->name, UTF8_REPLACEMENT_TEXT)))
        span_copy(span_of(pack->name), pack->key, sizeof pack->key);
    else
        pack_key_of_place(pack->folder.text, pack->key);
}

static void read_pack_file(Pack *pack, PackKeying keying, PackReport *report)
{
    PackFile file = {0};
    const Path path = pack_listing_pack_file(pack->folder.text);
    Buffer text = {0};
    Faults faults = {0};
    if (file_exists(path.text) && !file_is_folder(path.text) &&
        sandbox_read(pack->folder.text, path.text, &text, &faults))
        fields_parse(span_of_buffer(&text), &pack_format, read_field, &file, &faults);
    take_pack_file(pack, &file, keying);
    faults_write(&report->faults, path.text, &faults);
    faults_warn_of_encoding(&faults, span_of_buffer(&text));
    faults_write(&report->warnings, path.text, &faults);
    buffer_free(&text);
}

/* The folder `2-high_places` is the world "High places". */
static void name_chapter(PackEntry *entry, const Pack *pack)
{
    Span folder;
    if (!span_cut((Span[]){span_of(entry->file)}, '/', &folder)) {
        span_copy(span_of(pack->name), entry->chapter_name, sizeof entry->chapter_name);
        return;
    }
    text_copy_printable(pack_listing_name(path_of("%.*s", (int)folder.length, folder.at).text),
                        entry->chapter_name, sizeof entry->chapter_name);
    for (char *mark = strpbrk(entry->chapter_name, "-_"); mark; mark = strpbrk(mark, "-_"))
        *mark = ' ';
    if (entry->chapter_name[0] >= 'a' && entry->chapter_name[0] <= 'z')
        entry->chapter_name[0] = (char)toupper(entry->chapter_name[0]);
}

/*
 * A level's name leaves out its number and its chapter, so that it outlasts a change of order. Maps
 * that would then share a name all go by their paths, so that none can take another's.
 */
static LevelId *ids_of(const Pack *pack, const FileList *maps)
{
    LevelId *ids = memory_zeroed((size_t)maps->count, sizeof *ids);
    bool is_shared[MAX_PACK_MAPS] = {false};
    for (int i = 0; i < maps->count; i++) {
        ids[i] = level_id_make(ORIGIN_PACK, pack->key, pack_listing_name(maps->names[i]));
        for (int other = 0; other < i; other++)
            if (strcasecmp(ids[i].name, ids[other].name) == 0)
                is_shared[i] = is_shared[other] = true;
    }
    for (int i = 0; i < maps->count; i++)
        if (is_shared[i])
            ids[i] = level_id_make(ORIGIN_PACK, pack->key, span_of(maps->names[i]));
    return ids;
}

static PackEntry entry_for(const Pack *pack, const char *file, const LevelId *id)
{
    const PackEntry *last = pack->count ? &pack->entries[pack->count - 1] : NULL;
    const bool begins_chapter =
        !last || strcmp(path_folder(last->file).text, path_folder(file).text) != 0;
    PackEntry entry = {.id = *id, .chapter = (last ? last->chapter : 0) + begins_chapter};
    span_copy(span_of(file), entry.file, sizeof entry.file);
    name_chapter(&entry, pack);
    return entry;
}

/* False if it has faults. One with warnings has no stamp, so that they are given each time. */
static bool summarise(const Pack *pack, const PackEntry *entry, MapSummary *map, PackReport *report)
{
    const size_t warnings = report->warnings.length;
    PackLevel loaded;
    Faults faults = {0};
    const bool is_sound = pack_load_entry(pack, entry, &loaded, &faults);
    const Level *level = &loaded.level;
    faults_write(&report->faults, loaded.file.text, &faults);
    pack_warn_of_encoding(&report->warnings, &loaded);
    *map = pack_summary(level, report->warnings.length == warnings ? map->stamp : 0);
    level_free(&loaded.level);
    return is_sound;
}

/* A playground has nothing to win, so it goes among the extras. Returns the cells of its grid. */
static int add_map(Pack *pack, Pack *extras, PackIndex *index, PackEntry entry, PackReport *report)
{
    const uint64_t stamp =
        pack_index_stamp(index, path_of("%s/%s", pack->folder.text, entry.file).text);
    const MapSummary *known = pack_index_find(index, stamp);
    MapSummary map = known ? *known : (MapSummary){.stamp = stamp};
    if (!known && !summarise(pack, &entry, &map, report)) {
        buffer_puts(&report->skipped, report->skipped.length ? ", " : "");
        text_add_printable(&report->skipped, entry.file);
        return map.cells;
    }
    pack_index_keep(index, &map);
    pack_describe_entry(&entry, &map);
    if (!map.has_goal) {
        entry.chapter = 0;
        span_copy(span_of("Extras"), entry.chapter_name, sizeof entry.chapter_name);
    }
    pack_append(map.has_goal ? pack : extras, &entry);
    return map.cells;
}

static int64_t size_of_maps(const char *folder, const FileList *maps)
{
    int64_t bytes = 0;
    for (int i = 0; i < maps->count; i++) {
        const int64_t size = file_size(path_of("%s/%s", folder, maps->names[i]).text);
        bytes += size <= MAX_PACK_FILE_BYTES ? size : 0; /* a larger one is skipped unread */
    }
    return bytes;
}

static bool is_within_limits(const char *folder, const FileList *maps, Message *why)
{
    if (faccessat(AT_FDCWD, folder, R_OK | X_OK, AT_EACCESS) != 0)
        return message_set(why, "%s", strerror(errno));
    if (maps->count == 0)
        return message_set(why, "it has no maps: a pack is a folder of NAME" MAP_SUFFIX
                                " files, or of folders of them");
    if (maps->count > MAX_PACK_MAPS)
        return message_set(why, "it has %d maps, and the limit for a pack is %d", maps->count,
                           MAX_PACK_MAPS);
    return size_of_maps(folder, maps) <= MAX_PACK_BYTES ||
           message_set(why, "its maps are too large: the limit for a pack is %d MiB",
                       MAX_PACK_BYTES >> 20);
}

bool pack_folder_has_room(const char *folder, const char *path, size_t bytes, Message *why)
{
    FileList maps = pack_listing_maps(folder);
    const int64_t growth = (int64_t)bytes - file_size(path);
    const bool is_full = (!file_exists(path) && maps.count >= MAX_PACK_MAPS) ||
                         (growth > 0 && size_of_maps(folder, &maps) + growth > MAX_PACK_BYTES);
    file_list_free(&maps);
    if (bytes > MAX_PACK_FILE_BYTES)
        return message_set(why, "A pack's map may be %d MiB at most.", MAX_PACK_FILE_BYTES >> 20);
    return !is_full || message_set(why, "That pack is full: the limit is %d maps, or %d MiB.",
                                   MAX_PACK_MAPS, MAX_PACK_BYTES >> 20);
}

static bool add_maps(Pack *pack, const FileList *maps, const Path *home, PackReport *report)
{
    PackIndex index = pack_index_open(home, pack->folder.text, maps);
    Pack extras = {0};
    LevelId *ids = ids_of(pack, maps);
    int cells = 0;
    for (int i = 0; i < maps->count && cells <= MAX_PACK_CELLS; i++)
        cells += add_map(pack, &extras, &index, entry_for(pack, maps->names[i], &ids[i]), report);
    pack_index_close(&index);
    free(ids);
    for (int i = 0; i < extras.count; i++)
        pack_append(pack, &extras.entries[i]);
    pack_free(&extras);
    if (cells > MAX_PACK_CELLS)
        return message_set(&report->refusal,
                           "its maps are too large: the limit for a pack is %d million cells",
                           MAX_PACK_CELLS / 1000000);
    return pack->count > 0 || message_set(&report->refusal, "every map in it has faults");
}

bool pack_folder_open(const char *folder, PackKeying keying, const Path *home, Pack *pack,
                      PackReport *report)
{
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    *pack = (Pack){.folder = pack_listing_unwrap(path_of("%.*s", (int)length, folder))};
    *report = (PackReport){0};
    read_pack_file(pack, keying, report);
    FileList maps = pack_listing_maps(pack->folder.text);
    const bool opens = is_within_limits(pack->folder.text, &maps, &report->refusal) &&
                       add_maps(pack, &maps, home, report);
    pack->count = opens ? pack->count : 0;
    file_list_free(&maps);
    return opens;
}

Pack pack_folder_identify(const char *folder, PackKeying keying)
{
    Pack pack = {.folder = pack_listing_unwrap(path_of("%s", folder))};
    PackReport report = {0};
    read_pack_file(&pack, keying, &report);
    pack_report_free(&report);
    return pack;
}

void pack_report_free(PackReport *report)
{
    buffer_free(&report->faults);
    buffer_free(&report->warnings);
    buffer_free(&report->skipped);
}

bool pack_folder_create(const char *folder, const char *name, Message *why)
{
    const Path path = path_of("%s/" PACK_FILE, folder);
    uint64_t id = 0;
    if (getentropy(&id, sizeof id) != 0)
        return message_set(why, "cannot make an id for the pack: %s", strerror(errno));
    Buffer text = {0};
    buffer_printf(&text, "id: %016" PRIx64 "\nname:%s%s\nauthor:\n", id, *name ? " " : "", name);
    const bool made = home_write(&path, &text, why);
    buffer_free(&text);
    return made;
}
