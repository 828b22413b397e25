#include "store/pack_listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "format/level_reader.h"
#include "store/pack_sandbox.h"
#include "store/sidecar_files.h"

#define DIGITS "0123456789"

/* The same in every locale, and with 2 before 10 wherever they stand. */
static int by_number_and_name(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    while (*a && *b) {
        const size_t digits[] = {strspn(a, DIGITS), strspn(b, DIGITS)};
        const bool are_numbers = digits[0] && digits[1];
        if (are_numbers && strtoull(a, NULL, 10) != strtoull(b, NULL, 10))
            return strtoull(a, NULL, 10) < strtoull(b, NULL, 10) ? -1 : 1;
        if (!are_numbers && *a != *b)
            break;
        a += are_numbers ? digits[0] : 1;
        b += are_numbers ? digits[1] : 1;
    }
    return *a || *b ? strcmp(a, b) : strcmp(*(char *const *)left, *(char *const *)right);
}

static FileList names_in(const char *folder)
{
    FileList names = file_list(folder, "");
    if (names.count > 0)
        qsort(names.names, (size_t)names.count, sizeof *names.names, by_number_and_name);
    return names;
}

static bool is_map(const char *name)
{
    return map_suffix_length(name) > 0;
}

static void add_maps(FileList *maps, const FileList *names, const char *prefix)
{
    for (int i = 0; i < names->count; i++)
        if (is_map(names->names[i]))
            file_list_add(maps, span_of(path_of("%s%s", prefix, names->names[i]).text));
}

FileList pack_listing_maps(const char *folder)
{
    FileList maps = {0};
    FileList names = names_in(folder);
    add_maps(&maps, &names, "");
    for (int i = 0; i < names.count; i++) {
        const Path world = path_of("%s/%s", folder, names.names[i]);
        if (is_map(names.names[i]) || !file_is_folder(world.text) ||
            !sandbox_holds(folder, world.text))
            continue;
        FileList inner = names_in(world.text);
        add_maps(&maps, &inner, path_of("%s/", names.names[i]).text);
        file_list_free(&inner);
    }
    file_list_free(&names);
    return maps;
}

static void warn(Buffer *out, const Path *path, const char *words)
{
    Fault fault = {0};
    message_set(&fault.message, "warning: %s", words);
    fault_write(out, path->text, &fault);
    buffer_puts(out, "\n");
}

static bool has_maps(const char *folder)
{
    FileList names = file_list(folder, "");
    bool has_any = false;
    for (int i = 0; i < names.count; i++)
        has_any |= is_map(names.names[i]);
    file_list_free(&names);
    return has_any;
}

static bool is_lone_route(const FileList *names, const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot || !span_is(span_of(dot), ROUTE_SUFFIX))
        return false;
    for (int i = 0; i < names->count; i++) {
        const char *map = names->names[i];
        const size_t stem = strlen(map) - map_suffix_length(map);
        if (is_map(map) && stem == (size_t)(dot - name) && strncasecmp(map, name, stem) == 0)
            return false;
    }
    return true;
}

static bool is_misnamed_map(const char *folder, const char *path)
{
    Buffer text = {0};
    Faults faults = {0};
    Level level = {0};
    const bool is_level = !is_map(path) && sandbox_read(folder, path, &text, &faults) &&
                          level_parse(&level, span_of_buffer(&text), &faults);
    level_free(&level);
    faults_free(&faults);
    buffer_free(&text);
    return is_level;
}

/* Adds the worlds within it to `worlds`, unless that is NULL, as it is for a world. */
static void warn_of_folder(Buffer *out, const char *folder, FileList *worlds)
{
    FileList names = names_in(folder);
    for (int i = 0; i < names.count; i++) {
        const Path path = path_of("%s/%s", folder, names.names[i]);
        const bool is_folder = file_is_folder(path.text);
        if (is_lone_route(&names, names.names[i]))
            warn(out, &path, "no map has this route's name; rename it with its map");
        else if (!is_folder && is_misnamed_map(folder, path.text))
            warn(out, &path, "it is a map, but is not played; end its name with " MAP_SUFFIX);
        else if (is_folder && !sandbox_holds(folder, path.text))
            warn(out, &path, "it is a link to a folder somewhere else, so it is not read");
        else if (is_folder && worlds)
            file_list_add(worlds, span_of(path.text));
        else if (is_folder && has_maps(path.text))
            warn(out, &path, "a folder within a world is not read; move its maps up");
    }
    file_list_free(&names);
}

void pack_listing_warn(Buffer *out, const char *folder)
{
    FileList worlds = {0};
    warn_of_folder(out, folder, &worlds);
    for (int i = 0; i < worlds.count; i++)
        warn_of_folder(out, worlds.names[i], NULL);
    file_list_free(&worlds);
}

Path pack_listing_pack_file(const char *folder)
{
    return file_find(path_of("%s/" PACK_FILE, folder).text);
}

bool pack_listing_has_pack_file(const char *folder)
{
    return file_is_ordinary(pack_listing_pack_file(folder).text);
}

Path pack_listing_unwrap(Path folder)
{
    FileList names = file_list(folder.text, "");
    Path inner = folder;
    int count = 0;
    for (int i = 0; i < names.count && count < 2; i++) {
        const Path path = path_of("%s/%s", folder.text, names.names[i]);
        /* macOS puts that folder into each archive. */
        if (is_map(names.names[i]))
            count = 2;
        else if (strcmp(names.names[i], "__MACOSX") != 0 && file_is_folder(path.text) &&
                 count++ == 0)
            inner = path;
    }
    file_list_free(&names);
    if (count != 1 || pack_listing_has_pack_file(folder.text) ||
        !sandbox_holds(folder.text, inner.text))
        return folder;
    /* A folder of nothing but maps may be the pack's only world. */
    FileList maps = pack_listing_maps(inner.text);
    const bool has_worlds = maps.count > 0 && strchr(maps.names[maps.count - 1], '/');
    file_list_free(&maps);
    return has_worlds || pack_listing_has_pack_file(inner.text) ? inner : folder;
}

static bool is_pack(const Path *folder)
{
    if (file_is_ordinary(path_of("%s/" PACK_FILE, folder->text).text) || has_maps(folder->text))
        return true;
    FileList maps = pack_listing_maps(folder->text);
    const bool has_any = maps.count > 0;
    file_list_free(&maps);
    return has_any || pack_listing_has_pack_file(folder->text);
}

static void add_packs(FileList *packs, Path parent)
{
    FileList names = names_in(parent.text);
    for (int i = 0; i < names.count; i++) {
        const Path folder = path_of("%s/%s", parent.text, names.names[i]);
        if (!is_map(names.names[i]) &&
            (is_pack(&folder) || is_pack((Path[]){pack_listing_unwrap(folder)})))
            file_list_add(packs, span_of(folder.text));
    }
    file_list_free(&names);
}

FileList pack_listing_packs(const Home *home)
{
    FileList packs = {0};
    add_packs(&packs, home_packs_folder(home));
    add_packs(&packs, home_maps_folder(home));
    return packs;
}

Span pack_listing_name(const char *path)
{
    const char *name = path_base(path);
    const size_t length = strlen(name) - map_suffix_length(name);
    const size_t digits = strspn(name, DIGITS);
    const size_t marks = strspn(name + digits, "-_ .");
    const size_t number = digits && marks && digits + marks < length ? digits + marks : 0;
    return (Span){name + number, length - number};
}

Path pack_listing_folder_of(const char *map_path)
{
    const Path folder = path_folder(map_path);
    const Path above = path_folder(path_real(folder.text).text);
    return !pack_listing_has_pack_file(folder.text) && pack_listing_has_pack_file(above.text)
               ? above
               : folder;
}

bool pack_listing_is_in_pack(const Home *home, const char *map_path)
{
    const Path folder = pack_listing_folder_of(map_path);
    return pack_listing_has_pack_file(folder.text) ||
           sandbox_holds(home_packs_folder(home).text, folder.text);
}

/* "Over the Top!" is filed as over-the-top. */
static void add_file_name(Buffer *out, Span name)
{
    enum { MOST_BYTES = 60 };
    for (size_t i = 0; i < utf8_fit(name.at, name.length, MOST_BYTES); i++) {
        const unsigned char byte = (unsigned char)name.at[i];
        if (byte >= 0x80 || strchr(LETTERS_AND_DIGITS, byte)) {
            const bool follows_gap = i > 0 && (unsigned char)name.at[i - 1] < 0x80 &&
                                     !strchr(LETTERS_AND_DIGITS, name.at[i - 1]);
            buffer_printf(out, "%s%c", follows_gap && out->length ? "-" : "",
                          byte < 0x80 ? tolower(byte) : byte);
        }
    }
    buffer_puts(out, out->length ? "" : "untitled");
}

Path pack_listing_next_path(const char *folder, Span name)
{
    enum { MOST_NUMBER = 1000000 };
    FileList maps = pack_listing_maps(folder);
    const char *last = maps.count ? maps.names[maps.count - 1] : "";
    const char *base = path_base(last);
    int number = maps.count;
    span_whole((Span){base, strspn(base, DIGITS)}, 0, MOST_NUMBER, &number);
    Buffer file_name = {0};
    add_file_name(&file_name, name);
    const Path path = path_of("%s/%.*s%02d-%s" MAP_SUFFIX, folder, (int)(base - last), last,
                              number + 1, buffer_text(&file_name));
    buffer_free(&file_name);
    file_list_free(&maps);
    return path;
}
