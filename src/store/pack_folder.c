#include "store/pack_folder.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "format/fields.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"

static const FileFormat pack_format = {"pack", 1, true};

static void copy_printable(Span text, char into[NAME_SIZE])
{
    Buffer safe = {0};
    span_copy(text, into, NAME_SIZE);
    text_add_printable(&safe, into);
    span_copy(span_of_buffer(&safe), into, NAME_SIZE);
    buffer_free(&safe);
}

static bool read_field(void *context, Span key, Span value, Message *why)
{
    Pack *pack = context;
    if (!span_is(key, "name") && !span_is(key, "author"))
        return message_set(why, "unknown key '%.*s'; a pack has a name and an author",
                           SPAN_SHOWN(key));
    if (value.length >= NAME_SIZE)
        return message_set(why, "it is too long: the limit is %d bytes", NAME_SIZE - 1);
    if (value.length > 0)
        copy_printable(value, span_is(key, "name") ? pack->name : pack->author);
    return true;
}

static void read_pack_file(Pack *pack, PackReport *report)
{
    const Path real = path_real(pack->folder.text);
    const Path path = path_of("%s/" PACK_FILE, pack->folder.text);
    const Path as_text = path_of("%s.txt", path.text);
    Buffer text = {0};
    Faults faults = {0};
    copy_printable(span_of(*path_base(real.text) ? path_base(real.text) : PACK_FILE), pack->name);
    /* Some editors will not save a file without a suffix. */
    const char *found = file_exists(path.text) ? path.text : as_text.text;
    if (file_exists(found) && !file_is_folder(found) &&
        sandbox_read(pack->folder.text, found, &text, &faults))
        fields_parse(span_of_buffer(&text), &pack_format, read_field, pack, &faults);
    faults_write(&report->faults, found, &faults);
    buffer_free(&text);
}

/* The folder `2-high_places` is the world "High places". */
static void name_chapter(PackEntry *entry, const Pack *pack)
{
    Span folder;
    if (!span_cut((Span[]){span_of(entry->file)}, '/', &folder)) {
        copy_printable(span_of(pack->name), entry->chapter_name);
        return;
    }
    copy_printable(pack_listing_name(path_of("%.*s", (int)folder.length, folder.at).text),
                   entry->chapter_name);
    for (char *mark = strpbrk(entry->chapter_name, "-_"); mark; mark = strpbrk(mark, "-_"))
        *mark = ' ';
    if (entry->chapter_name[0] >= 'a' && entry->chapter_name[0] <= 'z')
        entry->chapter_name[0] = (char)toupper(entry->chapter_name[0]);
}

/* Its name leaves out its number, so that it outlasts a change of order. */
static PackEntry entry_for(const Pack *pack, const Pack *extras, const char *file)
{
    const PackEntry *last = pack->count ? &pack->entries[pack->count - 1] : NULL;
    const bool begins_chapter =
        !last || strcmp(path_folder(last->file).text, path_folder(file).text) != 0;
    PackEntry entry = {.chapter = (last ? last->chapter : 0) + begins_chapter};
    span_copy(span_of(file), entry.file, sizeof entry.file);
    span_copy(pack_listing_name(file), entry.name, sizeof entry.name);
    if (pack_find(pack, entry.name) >= 0 || pack_find(extras, entry.name) >= 0)
        span_copy(span_of(file), entry.name, sizeof entry.name);
    name_chapter(&entry, pack);
    return entry;
}

/* A playground has nothing to win, so it goes among the extras. Returns the cells of its grid. */
static int add_map(Pack *pack, Pack *extras, const char *file, PackReport *report)
{
    const PackEntry entry = entry_for(pack, extras, file);
    PackLevel loaded;
    Faults faults = {0};
    if (!pack_load_entry(pack, &entry, &loaded, &faults)) {
        buffer_puts(&report->skipped, report->skipped.length ? ", " : "");
        text_add_printable(&report->skipped, file);
    } else if (loaded.level.map.goal == GOAL_NONE) {
        loaded.entry.chapter = 0;
        span_copy(span_of("Extras"), loaded.entry.chapter_name, sizeof loaded.entry.chapter_name);
        pack_append(extras, &loaded.entry);
    } else {
        pack_append(pack, &loaded.entry);
    }
    const int cells = loaded.level.map.cols * loaded.level.map.rows;
    faults_write(&report->faults, loaded.file.text, &faults);
    level_free(&loaded.level);
    return cells;
}

static bool is_within_limits(const char *folder, const FileList *maps, Message *why)
{
    int64_t bytes = 0;
    if (access(folder, R_OK | X_OK) != 0)
        return message_set(why, "%s", strerror(errno));
    if (maps->count == 0)
        return message_set(why, "it has no maps: a pack is a folder of NAME" MAP_SUFFIX
                                " files, or of folders of them");
    if (maps->count > MAX_PACK_MAPS)
        return message_set(why, "it has %d maps, and the limit for a pack is %d", maps->count,
                           MAX_PACK_MAPS);
    for (int i = 0; i < maps->count; i++) {
        const int64_t size = file_size(path_of("%s/%s", folder, maps->names[i]).text);
        bytes += size <= MAX_PACK_FILE_BYTES ? size : 0; /* a larger one is skipped unread */
    }
    return bytes <= MAX_PACK_BYTES ||
           message_set(why, "its maps are too large: the limit for a pack is %d MiB",
                       MAX_PACK_BYTES >> 20);
}

static bool add_maps(Pack *pack, const FileList *maps, PackReport *report)
{
    Pack extras = {0};
    int cells = 0;
    for (int i = 0; i < maps->count && cells <= MAX_PACK_CELLS; i++)
        cells += add_map(pack, &extras, maps->names[i], report);
    for (int i = 0; i < extras.count; i++)
        pack_append(pack, &extras.entries[i]);
    pack_free(&extras);
    if (cells > MAX_PACK_CELLS)
        return message_set(&report->refusal,
                           "its maps are too large: the limit for a pack is %d million cells",
                           MAX_PACK_CELLS / 1000000);
    return pack->count > 0 || message_set(&report->refusal, "every map in it has faults");
}

bool pack_folder_open(const char *folder, Pack *pack, PackReport *report)
{
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    *pack = (Pack){.folder = path_of("%.*s", (int)length, folder)};
    *report = (PackReport){0};
    read_pack_file(pack, report);
    FileList maps = pack_listing_maps(folder);
    const bool opens =
        is_within_limits(folder, &maps, &report->refusal) && add_maps(pack, &maps, report);
    pack->count = opens ? pack->count : 0;
    file_list_free(&maps);
    return opens;
}

void pack_report_free(PackReport *report)
{
    buffer_free(&report->faults);
    buffer_free(&report->skipped);
}

bool pack_folder_create(const char *folder, const char *name, Message *why)
{
    const Path path = path_of("%s/" PACK_FILE, folder);
    Buffer text = {0};
    buffer_printf(&text, "name: %s\nauthor:\n", name);
    const bool made = home_write(&path, &text, why);
    buffer_free(&text);
    return made;
}
