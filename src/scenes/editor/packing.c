#include "scenes/editor/packing.h"

#include <string.h>

#include "base/hash.h"
#include "scenes/editor/saving.h"
#include "store/pack_folder.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"
#include "ui/menu.h"
#include "ui/prompt.h"

/* The ids: these two, and then the player's packs. */
enum { NEW_PACK, OTHER_FOLDER, FIRST_PACK };

typedef struct {
    Menu menu;
    Editor *editor;
    FileList packs;
} PackChooser;

Path editor_pack_folder(const Editor *editor)
{
    return editor->pack.text[0] ? editor->pack : pack_listing_folder_of(editor->path.text);
}

int editor_place_among(const Editor *editor, const Path *folder, const FileList *maps)
{
    int place = 0;
    while (
        place < maps->count &&
        !file_is_same(path_of("%s/%s", folder->text, maps->names[place]).text, editor->path.text))
        place++;
    return place;
}

void editor_tell_place(Editor *editor)
{
    const Path folder = editor_pack_folder(editor);
    FileList maps = pack_listing_maps(folder.text);
    const int place = editor_place_among(editor, &folder, &maps) + 1;
    message_set(&editor->news, "Map %d of %d in %s. [ and ] move among them.", place,
                max_int(place, maps.count), path_base(path_real(folder.text).text));
    file_list_free(&maps);
}

static bool answer_map_name(void *context, const char *text, Message *why)
{
    Editor *editor = context;
    editor->next_map = pack_listing_next_path(editor->pack.text, span_of(text));
    editor->is_left = !file_exists(editor->next_map.text);
    span_copy(span_trim(span_of(editor->is_left ? text : "")), editor->next_title,
              sizeof editor->next_title);
    return editor->is_left || message_set(why, "%s is in the way", editor->next_map.text);
}

static void go_by(Editor *editor, int way)
{
    editor->pack = editor_pack_folder(editor);
    FileList maps = pack_listing_maps(editor->pack.text);
    const int place = editor_place_among(editor, &editor->pack, &maps) + way;
    if (place < 0)
        message_set(&editor->news, "This is the first map in its folder.");
    else if (place < maps.count)
        editor_go_to(editor, (Path[]){path_of("%s/%s", editor->pack.text, maps.names[place])});
    else if (place > maps.count || draft_is_changed(&editor->draft))
        message_set(&editor->news, "This is the last map. Save it, and ] starts another.");
    else if (pack_folder_has_room(editor->pack.text, "", 0, &editor->news))
        prompt_open(editor->scene.stack,
                    (Question){"A new map", "That was the last map. What is the next one called?",
                               answer_map_name, editor, false},
                    span_of(""));
    file_list_free(&maps);
}

void editor_previous_map(Editor *editor)
{
    go_by(editor, -1);
}

void editor_next_map(Editor *editor)
{
    go_by(editor, 1);
}

/* Whether a map there would find another file by that name, or would hide one from others. */
static bool is_taken(const char *folder, const Path *map, const Path *name, uint64_t stamp)
{
    const Path beside = file_find(path_of("%s/%s", path_folder(map->text).text, name->text).text);
    const Path shared = file_find(path_of("%s/%s", folder, name->text).text);
    return (file_exists(beside.text) && file_stamp(beside.text) != stamp) ||
           (file_exists(shared.text) && file_stamp(shared.text) != stamp);
}

typedef struct {
    const char *key, *name;
    const Buffer *text;
    int line; /* of the map that names it, or 0 */
} Sidecar;

/* If the pack has another file of that name, the map's takes a new one. */
static bool copy_sidecar(Editor *editor, const Sidecar *file, const char *folder, const Path *map,
                         Message *why)
{
    const Buffer *text = file->text;
    if (text->length == 0)
        return true;
    Path name = path_of("%s", file->name);
    for (int number = 2;
         is_taken(folder, map, &name, hash_text(HASH_START, text->data, text->length)); number++)
        name = path_of("%d-%s", number, file->name);
    const Path path = path_of("%s/%s", folder, name.text);
    Faults faults = {0};
    if (!sandbox_admits(folder, path.text, &faults)) {
        save_file_describe(&path, &faults, why);
        return false;
    }
    if (!file_exists(path.text) && !file_write(path.text, span_of_buffer(text), why))
        return false;
    if (!file->line || strcmp(name.text, file->name) != 0)
        draft_set_header(&editor->draft, file->key, name.text);
    return true;
}

/* Its theme, its music and its route go with it. */
static bool copy_into(Editor *editor, const char *folder, Message *why)
{
    const Path from = editor->path;
    editor_build(editor);
    const Level *level = &editor->level;
    const Path path = pack_listing_next_path(folder, level->name[0] ? span_of(level->name)
                                                                    : pack_listing_name(from.text));
    if (file_exists(path.text))
        return message_set(why, "%s is in the way", path.text);
    if (!pack_folder_has_room(folder, path.text, 0, why) ||
        !copy_sidecar(editor,
                      &(Sidecar){"theme", level->theme, &level->theme_text, level->theme_line},
                      folder, &path, why) ||
        !copy_sidecar(editor,
                      &(Sidecar){"music", level->music, &level->music_text, level->music_line},
                      folder, &path, why))
        return false;
    Faults faults = {0};
    if (editor->faults.count == 0 &&
        (!editor->proof.ticks || editor->proved_revision != level->revision)) {
        script_free(&editor->proof);
        editor->proof = route_file_load(level, from.text, NULL, &faults);
        editor->proved_revision = level->revision;
        faults_free(&faults);
    }
    if (!editor_save_to(editor, &path, folder, why))
        return false;
    editor->pack = path_of("%s", folder);
    message_set(&editor->news, "Added as %s", path.text);
    return true;
}

static bool add_to(PackChooser *chooser, const char *named, Message *why)
{
    const Path unwrapped = pack_listing_unwrap(path_of("%s", named));
    const char *folder = unwrapped.text;
    Editor *editor = chooser->editor;
    FileList maps = pack_listing_maps(folder);
    const int count = maps.count;
    const bool is_there = editor_place_among(editor, &unwrapped, &maps) < count;
    file_list_free(&maps);
    if (is_there)
        return message_set(why, "This map is in that pack already.");
    chooser->menu.scene.closed = copy_into(editor, folder, why);
    return chooser->menu.scene.closed;
}

static bool answer_name(void *context, const char *text, Message *why)
{
    PackChooser *chooser = context;
    const Span name = span_trim(span_of(text));
    const Path trimmed = path_of("%.*s", (int)name.length, name.at);
    const Path folder = home_path((Path[]){home_packs_folder(chooser->editor->home)}, trimmed.text);
    if (name.length == 0 || name.length >= NAME_SIZE || strchr(text, '/') || name.at[0] == '.')
        return message_set(why, "Give a short name, with no '/' in it and no '.' at its start.");
    if (file_exists(folder.text))
        return message_set(why, "You have a pack of that name already.");
    return pack_folder_create(folder.text, trimmed.text, why) && add_to(chooser, folder.text, why);
}

static bool answer_folder(void *chooser, const char *text, Message *why)
{
    return file_is_folder(text) ? add_to(chooser, text, why)
                                : message_set(why, "There is no folder '%s'.", text);
}

static void build(Menu *menu)
{
    const FileList *packs = &((PackChooser *)menu)->packs;
    menu_title(menu, "Add this map to a pack");
    for (int i = 0; i < packs->count; i++)
        menu_add(menu, FIRST_PACK + i, path_base(packs->names[i]), "");
    menu_add(menu, NEW_PACK, "A new pack", "");
    menu_add(menu, OTHER_FOLDER, "A folder somewhere else", "");
}

static void choose(Menu *menu, int id)
{
    PackChooser *chooser = (PackChooser *)menu;
    SceneStack *stack = menu->scene.stack;
    Message why;
    if (id == NEW_PACK)
        prompt_open(stack, (Question){"A new pack", "What is it called?", answer_name, menu, false},
                    span_of(""));
    else if (id == OTHER_FOLDER)
        prompt_open(stack, (Question){"A folder", "What is its path?", answer_folder, menu, false},
                    span_of(""));
    else if (!add_to(chooser, chooser->packs.names[id - FIRST_PACK], &why))
        scenes_notify(stack, "%s", why.text);
}

static void on_close(Menu *menu)
{
    file_list_free(&((PackChooser *)menu)->packs);
}

void editor_add_to_pack(Editor *editor)
{
    static const MenuKind kind = {sizeof(PackChooser), build, choose, .close = on_close};
    menu_open(editor->scene.stack, &kind,
              &(PackChooser){.editor = editor, .packs = pack_listing_packs(editor->home)});
}
