#include "store/install.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "format/music.h"
#include "format/theme_reader.h"
#include "store/lock.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"
#include "store/unpack.h"

/* In an installed pack: the stamp of each file that came with it, which tells what has been edited.
 */
#define RECEIPT ".installed"

static bool move(const char *from, const char *to, Message *why)
{
    return rename(from, to) == 0 ||
           message_set(why, "cannot move %s to %s: %s", from, to, strerror(errno));
}

static Path free_path(const Path *parent, const char *name)
{
    Path path = home_path(parent, name);
    for (int number = 2; file_exists(path.text); number++)
        path = home_path(parent, path_of("%s-%d", name, number).text);
    return path;
}

/* Most archives have one folder, with the pack in that. */
static Path top_of_pack(Path folder)
{
    FileList names = file_list(folder.text, "");
    const Path inner =
        names.count == 1 ? path_of("%s/%s", folder.text, names.names[0]) : (Path){""};
    file_list_free(&names);
    return pack_listing_unwrap(file_is_folder(inner.text) ? inner : folder);
}

/* "hills.v2.tar.gz" is "hills.v2". */
static Path stem_of(const char *source)
{
    const char *name = path_base(source) + strspn(path_base(source), ".");
    const char *tar = strstr(name, ".tar");
    const char *end = tar ? tar : strrchr(name, '.');
    return *name ? path_of("%.*s", (int)(end ? (size_t)(end - name) : strlen(name)), name)
                 : path_of(PACK_FILE);
}

/* Faults name the files as they are in what was given. */
static void add_lines(Buffer *out, const Buffer *lines, const char *folder, const char *source)
{
    for (Lines each = lines_of(span_of_buffer(lines)); lines_next(&each);) {
        const size_t skipped = span_starts(each.line, folder) ? strlen(folder) : 0;
        text_add_printable(out, skipped ? source : "");
        buffer_printf(out, "%.*s\n", (int)(each.line.length - skipped), each.line.at + skipped);
    }
}

static bool check(const Path *folder, const char *source, Pack *pack, Installation *result,
                  Message *why)
{
    PackReport report;
    const bool opens = pack_folder_open(folder->text, KEY_BY_IDENTITY, NULL, pack, &report);
    pack_listing_warn(&report.warnings, folder->text);
    add_lines(&result->faults, &report.faults, folder->text, source);
    add_lines(&result->faults, &report.warnings, folder->text, source);
    const bool is_sound = opens && report.faults.length == 0;
    message_set(why, "%s", opens ? "it has faults, so it is not installed" : report.refusal.text);
    pack_report_free(&report);
    return is_sound;
}

static bool has_id(const Pack *pack)
{
    return span_starts(span_of(pack->key), "id=");
}

/* One with its id; or else one with no id, and its name and author. Empty if there is
 * none. */
static Path find_old_version(const Path *packs, const Pack *pack)
{
    FileList names = file_list(packs->text, "");
    Path found = {""};
    for (int i = 0; i < names.count; i++) {
        const Path folder = home_path(packs, names.names[i]);
        const Pack old = pack_folder_identify(folder.text, KEY_BY_IDENTITY);
        if (file_is_folder(folder.text) &&
            (has_id(&old) ? strcmp(old.key, pack->key) == 0
                          : !found.text[0] && strcmp(old.name, pack->name) == 0 &&
                                strcmp(old.author, pack->author) == 0))
            found = folder;
    }
    file_list_free(&names);
    return found;
}

static Buffer receipt_for(const Path *folder)
{
    FileList paths = file_list_tree(folder->text);
    Buffer receipt = {0};
    for (int i = 0; i < paths.count; i++)
        if (file_is_ordinary(paths.names[i]))
            buffer_printf(&receipt, "%016" PRIx64 "\n", file_stamp_of_bytes(paths.names[i]));
    file_list_free(&paths);
    return receipt;
}

static bool is_on(const Buffer *receipts, const char *path)
{
    return strstr(buffer_text(receipts),
                  path_of("%016" PRIx64 "\n", file_stamp_of_bytes(path)).text) != NULL;
}

static bool is_sidecar(const char *path)
{
    return span_ends(span_of(path), THEME_SUFFIX) || span_ends(span_of(path), MUSIC_SUFFIX);
}

/*
 * Deletes the files that came with either version, and the routes of maps that have gone. Whatever
 * is left is the player's. Their maps keep the themes and the music, but not the pack's identity.
 */
static void leave_only_edits(const Path *old, Buffer *receipts)
{
    const Path receipt = path_of("%s/" RECEIPT, old->text);
    Buffer text;
    Faults faults = {0};
    file_read_stored(receipt.text, &text, &faults);
    buffer_puts(receipts, buffer_text(&text));
    unlink(receipt.text);
    FileList paths = file_list_tree(old->text);
    bool has_maps = false;
    for (int i = 0; i < paths.count; i++)
        has_maps |= map_suffix_length(paths.names[i]) && !is_on(receipts, paths.names[i]);
    for (int i = paths.count - 1; i >= 0; i--) {
        const char *path = paths.names[i];
        const bool is_route = span_ends(span_of(path), ROUTE_SUFFIX);
        if (file_is_folder(path))
            rmdir(path);
        else if (is_route ? !has_maps || is_on(receipts, path)
                          : is_on(receipts, path) && !(has_maps && is_sidecar(path)))
            unlink(path);
        else if (span_is(span_of(path_base(path)), PACK_FILE))
            rename(path, path_of("%s.old", path).text);
    }
    file_list_free(&paths);
    faults_free(&faults);
    buffer_free(&text);
}

/* The old version goes among the player's maps first, so that a crash at any point loses nothing.
 */
static bool put_in_place(const Home *home, const Path *folder, const Pack *pack,
                         Installation *result, Message *why)
{
    const Path packs = home_packs_folder(home);
    const Path old = find_old_version(&packs, pack);
    const Path kept =
        free_path((Path[]){home_maps_folder(home)}, path_of("%s-edited", path_base(old.text)).text);
    Buffer receipt = receipt_for(folder);
    result->is_update = old.text[0] != '\0';
    result->folder = result->is_update ? old : free_path(&packs, path_base(folder->text));
    bool is_done =
        (strcmp(path_follow(old.text).text, old.text) == 0 ||
         message_set(why, "%s is a link, and is left alone; remove it first", old.text)) &&
        file_write(path_of("%s/" RECEIPT, folder->text).text, span_of_buffer(&receipt), why) &&
        (!result->is_update ||
         (file_make_folders(kept.text, why) && move(old.text, kept.text, why)));
    if (is_done && !(is_done = move(folder->text, result->folder.text, why)))
        rename(kept.text, old.text);
    if (is_done && result->is_update)
        leave_only_edits(&kept, &receipt);
    if (is_done && result->is_update && file_exists(kept.text))
        result->kept = kept;
    buffer_free(&receipt);
    return is_done;
}

bool install_pack(const Home *home, const char *source, Installation *result, Message *why)
{
    const Path staging = home_path(&home->data, "installing");
    const Path unpacked = home_path(&staging, stem_of(source).text);
    Pack pack = {0};
    *result = (Installation){0};
    if (!staging.text[0])
        return message_set(why, "there is no home folder");
    if (!file_make_folders(path_of("%s/", home_packs_folder(home).text).text, why))
        return false;
    if (file_is_folder(source) && sandbox_holds(home_packs_folder(home).text, source))
        return message_set(why,
                           "it is among your packs already; grapnel check looks for faults in it");
    const int lock = lock_take(staging.text, true);
    const bool is_unpacked =
        file_remove_tree(staging.text, why) && unpack(source, unpacked.text, why);
    const Path folder = top_of_pack(unpacked);
    const bool is_done = is_unpacked && check(&folder, source, &pack, result, why) &&
                         put_in_place(home, &folder, &pack, result, why);
    span_copy(span_of(pack.name), result->name, sizeof result->name);
    result->levels = pack_length(&pack);
    pack_free(&pack);
    file_remove_tree(staging.text, &(Message){""});
    lock_release(lock);
    return is_done;
}
