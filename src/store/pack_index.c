#include "store/pack_index.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/hash.h"
#include "base/memory.h"
#include "config.h"
#include "store/save_file.h"

enum { SETTLING_SECONDS = 2 };

static const FileFormat index_format = {"index", 1, false};

static uint64_t add_stamp(uint64_t stamp, const char *path)
{
    struct stat file;
    if (!stamp || stat(path, &file) != 0 || time(NULL) - file.st_ctime < SETTLING_SECONDS)
        return 0;
    stamp = hash_mix(hash_mix(stamp, (int64_t)file.st_ino), file.st_size);
    stamp = hash_mix(hash_mix(stamp, file.st_mtime), file.st_ctime);
    return hash_text(stamp, path_base(path), strlen(path_base(path)));
}

/* Any other file there with a suffix may be one. */
static uint64_t add_sidecars(uint64_t stamp, const char *folder)
{
    FileList themes = file_list(folder, "");
    for (int i = 0; i < themes.count; i++)
        if (strchr(themes.names[i], '.') && !map_suffix_length(themes.names[i]) &&
            !strstr(themes.names[i], ROUTE_SUFFIX))
            stamp = add_stamp(stamp, path_of("%s/%s", folder, themes.names[i]).text);
    file_list_free(&themes);
    return stamp;
}

static bool read_field(void *context, Span key, Span value, Message *why)
{
    PackIndex *index = context;
    MapSummary map = {0};
    int flags = 0;
    int *numbers[] = {&map.cells,     &map.par_ticks,   &map.record_ticks,
                      &map.gem_count, &map.unlock_gems, &flags};
    bool is_sound = span_hash(key, &map.stamp) && span_hash(span_word(&value), &map.revision);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        is_sound &= span_whole(span_word(&value), 0, INT_MAX, numbers[i]);
    map.has_secret = flags & 1;
    map.has_goal = flags & 2;
    map.role = (LevelRole)(flags / 4 % LEVEL_ROLE_COUNT);
    for (size_t i = 0; i < value.length / 2 && i < sizeof map.title - 1; i++)
        map.title[i] =
            (char)strtol((const char[]){value.at[2 * i], value.at[2 * i + 1], '\0'}, NULL, 16);
    index->known = memory_reserve(index->known, &index->capacity, index->count + 1, sizeof map);
    index->known[index->count] = map;
    index->count += is_sound;
    return is_sound || message_set(why, "this is no summary of a map");
}

PackIndex pack_index_open_named(const Path *home, const char *name)
{
    PackIndex index = {0};
    if (!home)
        return index;
    index.path = home_path(home, path_of("index/%s", name).text);
    index.shared = hash_text(HASH_START, PACKAGE_VERSION, sizeof PACKAGE_VERSION);
    save_file_read(&index.path, &index_format, read_field, &index, &(Message){""});
    fields_begin(&index.text, &index_format);
    return index;
}

PackIndex pack_index_open(const Path *home, const char *folder, const FileList *maps)
{
    char key[PACK_KEY_SIZE];
    pack_key_of_place(folder, key);
    PackIndex index = pack_index_open_named(home, key);
    index.shared = add_sidecars(index.shared, folder);
    for (int i = 0; i < maps->count; i++) {
        const Path world = path_folder(maps->names[i]);
        if (strchr(world.text, '/') &&
            (i == 0 || strcmp(world.text, path_folder(maps->names[i - 1]).text) != 0))
            index.shared = add_sidecars(index.shared, path_of("%s/%s", folder, world.text).text);
    }
    return index;
}

uint64_t pack_index_stamp(const PackIndex *index, const char *path)
{
    return add_stamp(index->shared, path);
}

uint64_t pack_index_stamp_of_text(const PackIndex *index, const char *text)
{
    return index->shared ? hash_text(index->shared, text, strlen(text)) : 0;
}

const MapSummary *pack_index_find(const PackIndex *index, uint64_t stamp)
{
    for (size_t i = 0; stamp && i < index->count; i++)
        if (index->known[i].stamp == stamp)
            return &index->known[i];
    return NULL;
}

void pack_index_keep(PackIndex *index, const MapSummary *map)
{
    if (!map->stamp)
        return;
    index->has_news |= !pack_index_find(index, map->stamp);
    buffer_printf(&index->text, "%016" PRIx64 ": %016" PRIx64 " %d %d %d %d %d %d ", map->stamp,
                  map->revision, map->cells, map->par_ticks, map->record_ticks, map->gem_count,
                  map->unlock_gems, map->has_secret + 2 * map->has_goal + 4 * (int)map->role);
    for (const char *at = map->title; *at; at++) /* so that none can start a comment */
        buffer_printf(&index->text, "%02x", (unsigned char)*at);
    buffer_puts(&index->text, "\n");
}

void pack_index_close(PackIndex *index)
{
    if (index->has_news && index->path.text[0])
        home_write(&index->path, &index->text, &(Message){""});
    free(index->known);
    buffer_free(&index->text);
}
