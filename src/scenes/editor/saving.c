#include "scenes/editor/saving.h"

#include <string.h>

#include "arcade/workshop.h"
#include "store/pack_folder.h"
#include "store/pack_listing.h"
#include "store/recovery.h"
#include "ui/menu.h"
#include "ui/prompt.h"

typedef enum { SAVE, SAVE_AS, OVERWRITE, DISCARD, RESTORE, CANCEL } Choice;

typedef struct {
    Menu menu;
    Editor *editor;
    bool leaving; /* the map is left once there is nothing unsaved */
} SaveMenu;

/* A guest has no other copy to go back to, so their draft is its own recovery. */
static bool save_work(Editor *editor, Message *why)
{
    if (!workshop_save_draft(editor->setup->guest, &editor->code, &editor->draft.document, why))
        return false;
    editor->draft.saved_at = editor->draft.done;
    return true;
}

void editor_keep_recovery(Editor *editor)
{
    Recovery recovery = {editor->path, editor->stamp, {0}};
    Message why = {""};
    if (editor->abandoned || editor->recovered_edits == editor->draft.edit_count)
        return;
    if (!draft_is_changed(&editor->draft)) {
        editor->recovered_edits = editor->draft.edit_count;
        recovery_forget(&editor->recovery);
        return;
    }
    if (!editor->setup->guest)
        document_write(&recovery.text, &editor->draft.document);
    const bool saved = editor->setup->guest ? save_work(editor, &why)
                                            : recovery_save(&editor->recovery, &recovery, &why);
    if (!saved && !editor->recovery_failed)
        scenes_notify(editor->scene.stack, "Not saved: %s", why.text);
    if (saved)
        editor->recovered_edits = editor->draft.edit_count;
    editor->recovery_failed = !saved;
    buffer_free(&recovery.text);
}

/* A pack that has maps may have been played, and to give it an id would make it another pack. */
static bool start_pack(const char *folder, Message *why)
{
    FileList maps = pack_listing_maps(folder);
    const bool is_new = maps.count == 0 && !pack_listing_has_pack_file(folder);
    file_list_free(&maps);
    return !is_new || pack_folder_create(folder, "", why);
}

static bool route_wins(const Level *level, const Path *map)
{
    Faults faults = {0};
    Script route = route_file_load(level, map->text, NULL, &faults);
    const bool wins = route.ticks > 0;
    script_free(&route);
    faults_free(&faults);
    return wins;
}

/*
 * Whether the route beside that file no longer wins the draft. If so, the times that
 * came from it are taken out of the draft, unless they have been changed since.
 */
static bool drop_stale_times(Editor *editor, const Path *path)
{
    PackLevel old = {0};
    Faults faults = {0};
    if (!file_is_ordinary(path->text) || !file_exists(route_file_path(path->text).text))
        return false;
    editor_build(editor);
    const Level *level = &editor->level;
    if (editor->faults.count > 0 || editor->proved_revision == level->revision ||
        route_wins(level, path))
        return false;
    pack_load_file(path->text, &old, &faults); /* whose header is read even if it has faults */
    if (level->par_ticks && level->par_ticks == old.level.par_ticks)
        draft_set_header(&editor->draft, "par", "");
    if (level->record_ticks && level->record_ticks == old.level.record_ticks)
        draft_set_header(&editor->draft, "record", "");
    faults_free(&faults);
    level_free(&old.level);
    return true;
}

static bool write_draft(const Editor *editor, const Path *path, const char *pack, Message *why)
{
    const Path maps = home_path(&editor->home->data, "maps/");
    const bool is_own = maps.text[0] && strncmp(path->text, maps.text, strlen(maps.text)) == 0;
    const Path folder = *pack ? path_of("%s", pack) : pack_listing_folder_of(path->text);
    const bool is_in_pack = *pack || pack_listing_is_in_pack(editor->home, path->text);
    Buffer text = {0};
    document_write(&text, &editor->draft.document);
    const bool saved =
        (!is_in_pack || pack_folder_has_room(folder.text, path->text, text.length, why)) &&
        (!*pack || start_pack(pack, why)) &&
        (is_own ? home_write(path, &text, why)
                : file_write(path->text, span_of_buffer(&text), why));
    buffer_free(&text);
    return saved;
}

bool editor_save_to(Editor *editor, const Path *path, const char *pack, Message *why)
{
    const bool loses_route = drop_stale_times(editor, path);
    if (!write_draft(editor, path, pack, why))
        return false;
    recovery_forget(&editor->recovery);
    recovery_leave_slot(&editor->recovery);
    editor->recovery = recovery_take_slot(editor->home, path, false);
    editor->path = *path;
    editor->stamp = file_stamp(path->text);
    editor->draft.saved_at = editor->draft.done;
    editor->recovered_edits = editor->draft.edit_count;
    editor_keep_proof(editor);
    if (loses_route && file_set_aside(route_file_path(path->text).text, "old", &(Path){""}, why))
        message_set(
            &editor->news,
            "Saved. The route no longer wins, so it and its par are gone: g finds another.");
    else
        message_set(&editor->news, "Saved %s", path->text);
    return true;
}

static bool answer_name(void *editor, const char *text, Message *why)
{
    const Path path = editor_path_for(((Editor *)editor)->home, text);
    if (!*text || file_exists(path.text))
        return message_set(why, "Give a name that is not in use.");
    return editor_save_to(editor, &path, "", why);
}

static void save_as(Editor *editor, const char *reason)
{
    prompt_open(editor->scene.stack, (Question){"Save as", reason, answer_name, editor, false},
                span_of(""));
}

/* An untitled map of a pack is filed under the name that it has by its first save. */
static Path path_to_save(const Editor *editor)
{
    const char *pack = editor->pack.text;
    if (!*pack || strcmp(editor->path.text, pack_listing_next_path(pack, span_of("")).text) != 0)
        return editor->path;
    const Path named = pack_listing_next_path(pack, document_get(&editor->draft.document, "name"));
    return file_exists(named.text) ? editor->path : named;
}

static void save_in_place(Editor *editor)
{
    const Path path = path_to_save(editor);
    Message why;
    if (!editor_save_to(editor, &path, editor->pack.text, &why))
        save_as(editor, why.text);
}

static void restore(Editor *editor)
{
    Recovery recovery;
    Document document = {0};
    Faults faults = {0};
    Message why;
    if (recovery_load(&editor->recovery, &recovery, &why) &&
        document_parse(&document, span_of_buffer(&recovery.text), &faults)) {
        const unsigned edits = editor->draft.edit_count + 1;
        draft_free(&editor->draft);
        editor->draft = (Draft){.document = document, .saved_at = NEVER_SAVED, .edit_count = edits};
        editor->stamp = recovery.stamp;
        editor_build(editor);
    } else {
        document_free(&document);
    }
    faults_free(&faults);
    buffer_free(&recovery.text);
}

/* The editor takes up the next map once it is uncovered. */
static void leave(Editor *editor)
{
    editor->is_left = true;
    editor->scene.closed = !editor->next_map.text[0];
    scene_close_above(&editor->scene);
}

static void choose(Menu *menu, int id)
{
    Editor *editor = ((SaveMenu *)menu)->editor;
    if (id == SAVE)
        editor_save(editor);
    else if (id == SAVE_AS)
        save_as(editor, "A bare name goes among your own maps; a path goes where it says.");
    else if (id == OVERWRITE)
        save_in_place(editor);
    else if (id == RESTORE)
        restore(editor);
    else if (id == DISCARD)
        recovery_forget(&editor->recovery);

    const bool leaving = ((SaveMenu *)menu)->leaving;
    editor->abandoned = id == DISCARD && leaving;
    menu->scene.closed = scene_is_on_top(&menu->scene);
    if (leaving && (editor->abandoned || !draft_is_changed(&editor->draft)))
        leave(editor);
}

/* Both questions go away by themselves once a save from above them has answered them. */
static void build_conflict(Menu *menu)
{
    const Editor *editor = ((SaveMenu *)menu)->editor;
    menu->scene.closed = file_stamp(editor->path.text) == editor->stamp;
    menu_title(menu, "The file has changed on disk");
    buffer_puts(&menu->panel.text, "Something else has written it since it was opened.");
    menu_add(menu, CANCEL, "Do not save now", "");
    menu_add(menu, SAVE_AS, "Save under another name", "");
    menu_add(menu, OVERWRITE, "Overwrite it", "");
}

static void build_leaving(Menu *menu)
{
    Editor *editor = ((SaveMenu *)menu)->editor;
    const bool quits = !editor->next_map.text[0];
    if (!draft_is_changed(&editor->draft))
        leave(editor);
    menu_title(menu, "There are unsaved changes");
    menu_add(menu, SAVE, quits ? "Save and quit" : "Save and go on", "Y");
    menu_add(menu, DISCARD, quits ? "Quit without saving" : "Go on without saving", "N");
    menu_add(menu, CANCEL, "Keep editing", "Esc");
}

static void build_recovery(Menu *menu)
{
    menu_title(menu, "Unsaved work was found");
    buffer_puts(&menu->panel.text, "The editor was stopped before it could be saved.");
    menu_add(menu, RESTORE, "Restore it", "Y");
    menu_add(menu, DISCARD, "Throw it away", "N");
}

static bool yes_or_no(Menu *menu, const Event *event)
{
    const bool recovering = menu->panel.items[0].id == RESTORE;
    if (!event_is_press(event))
        return false;
    if (event->key == 'y' || event->key == 'n')
        choose(menu, menu->panel.items[event->key == 'n'].id);
    else if (recovering &&
             (event->key == KEYCODE_ESCAPE || event->key == 'q' || event->verb == VERB_PAUSE))
        ((SaveMenu *)menu)->editor->scene.closed = true; /* editing on would overwrite it */
    else
        return false;
    return true;
}

void editor_save(Editor *editor)
{
    static const MenuKind kind = {
        .size = sizeof(SaveMenu), .build = build_conflict, .choose = choose};
    const uint64_t stamp = file_stamp(editor->path.text);
    if (editor->setup->guest) {
        if (save_work(editor, &editor->news))
            message_set(&editor->news, "Saved. It is saved as you go, too.");
    } else if (stamp != 0 && stamp != editor->stamp) {
        menu_open(editor->scene.stack, &kind, &(SaveMenu){.editor = editor});
    } else {
        save_in_place(editor);
    }
}

void editor_go_to(Editor *editor, const Path *map)
{
    static const MenuKind kind = {
        .size = sizeof(SaveMenu), .build = build_leaving, .choose = choose, .event = yes_or_no};
    editor->next_map = *map;
    if (editor->setup->guest)
        editor_keep_recovery(editor);
    menu_open(editor->scene.stack, &kind, &(SaveMenu){.editor = editor, .leaving = true});
}

void editor_quit(Editor *editor)
{
    editor_go_to(editor, &(Path){""});
}

void editor_offer_recovery(Editor *editor)
{
    static const MenuKind kind = {
        .size = sizeof(SaveMenu), .build = build_recovery, .choose = choose, .event = yes_or_no};
    Recovery recovery;
    Message why = {""};
    if (recovery_load(&editor->recovery, &recovery, &why))
        menu_open(editor->scene.stack, &kind, &(SaveMenu){.editor = editor});
    if (why.text[0])
        scenes_notify(editor->scene.stack, "%s", why.text);
    buffer_free(&recovery.text);
}
