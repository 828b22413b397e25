#include "scenes/editor/editor.h"

#include "arcade/workshop.h"
#include "arcade/workshop_limits.h"
#include "scenes/editor/draw.h"
#include "scenes/editor/keys.h"
#include "scenes/editor/new_map.h"
#include "scenes/editor/packing.h"
#include "scenes/editor/playtest.h"
#include "scenes/editor/saving.h"
#include "scenes/editor/solving.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"

/* A large map is checked and kept aside only when typing has stopped, so that it never lags. */
enum { SMALL_CELLS = 200000, REST_MS = 1000 };
/* Things move for a while after each key, so that an editor that is left alone costs nothing. */
enum {
    MOTION_MS = 20000,
    MOTION_TICKS = 4,
    MOTION_POLL_MS = 1000 * MOTION_TICKS / TICKS_PER_SECOND
};
enum { GUEST_UNDO_CHANGES = 20000 };

static bool is_small(const Editor *editor)
{
    return editor->draft.document.cols * editor->draft.document.rows <= SMALL_CELLS;
}

static void on_event(Scene *scene, const Event *event)
{
    Editor *editor = (Editor *)scene;
    editor_event(editor, event);
    editor->touched_ms = event->time_ms;
    editor->is_behind = true;
    scene->polling = true;
    if (is_small(editor))
        editor_build(editor);
}

static void catch_up(Editor *editor, int64_t now_ms)
{
    if (!is_small(editor) && now_ms - editor->touched_ms < REST_MS)
        return;
    if (scene_is_on_top(&editor->scene))
        editor_build(editor);
    editor_keep_recovery(editor);
    editor_keep_proof(editor);
    editor->is_behind = false;
}

static bool follow_theme(Editor *editor)
{
    if (editor->theme_stamp ==
        sidecar_theme_stamp(&editor->level, editor->path.text, editor_sandbox(editor)))
        return false;
    editor->built_edits = 0;
    editor_build(editor);
    return true;
}

static bool on_poll(Scene *scene, int64_t now_ms)
{
    Editor *editor = (Editor *)scene;
    const bool is_shown =
        scene_is_on_top(scene) || scene->stack->scenes[scene->stack->depth - 1]->overlay;
    const bool has_theme = !editor->setup->guest && level_has_own_theme(&editor->level);
    bool changed = editor->is_behind;
    if (editor->is_behind)
        catch_up(editor, now_ms);
    if (editor->is_solving) {
        editor_follow_solver(editor);
        changed = true;
    } else if (has_theme && scene_is_on_top(scene)) {
        changed |= follow_theme(editor);
    }
    const bool moves =
        is_shown && things_count(&editor->level) > 0 && now_ms - editor->touched_ms < MOTION_MS;
    editor->clock += moves ? MOTION_TICKS : 0;
    scene->poll_ms = moves ? MOTION_POLL_MS : POLL_MS;
    scene->polling = moves || has_theme || editor->is_solving || editor->is_behind;
    return changed || moves;
}

static void show_activity(const Editor *editor, Activity activity)
{
    if (editor->setup->guest)
        guest_show_activity(editor->setup->guest, activity);
}

static void put_down(Editor *editor)
{
    editor_keep_recovery(editor);
    recovery_leave_slot(&editor->recovery);
    editor_keep_proof(editor);
    solver_job_free(editor->job);
    script_free(&editor->proof);
    level_free(&editor->level);
    faults_free(&editor->faults);
    faults_free(&editor->warnings);
    draft_free(&editor->draft);
}

static void on_close(Scene *scene)
{
    put_down((Editor *)scene);
    document_free(&((Editor *)scene)->clip);
    show_activity((Editor *)scene, ACTIVITY_MENUS);
}

static Spot start_of(const Document *document)
{
    for (Spot spot = {0, 0}; spot.row < document->rows; spot.row++)
        for (spot.col = 0; spot.col < document->cols; spot.col++)
            if (*document_cell(document, spot) == '@')
                return spot;
    return (Spot){0, 0};
}

/* With no file at that path, it is `first_text`; or if that is empty, a new map. */
static bool read_document(const Path *path, const char *pack, Span first_text, Document *document,
                          Faults *faults)
{
    Buffer text = {0};
    bool readable = true;
    *document = (Document){0};
    if (*pack && !sandbox_admits(pack, path->text, faults))
        return false;
    if (file_exists(path->text))
        readable = file_read(path->text, &text, faults);
    else if (first_text.length > 0)
        buffer_add(&text, first_text.at, first_text.length);
    else
        new_map_write_for_path(&text, path->text, pack);
    readable = readable && document_parse(document, span_of_buffer(&text), faults);
    buffer_free(&text);
    if (!readable)
        document_free(document);
    return readable;
}

static void take_up(Editor *editor, const Path *path, Document document)
{
    editor->draft = (Draft){.document = document, .edit_count = 1};
    editor->recovered_edits = editor->draft.edit_count;
    editor->path = *path;
    editor->stamp = file_stamp(path->text);
    editor->cursor = start_of(&document);
    editor_build(editor);
    editor->scene.polling = true;
    if (editor->setup->guest) {
        editor->draft.most_size = (Spot){WORKSHOP_COLS, WORKSHOP_ROWS};
        editor->draft.most_changes = GUEST_UNDO_CHANGES;
        return;
    }
    editor->recovery = recovery_take_slot(editor->home, path, true);
    if (editor->pack.text[0])
        editor_tell_place(editor);
    editor_offer_recovery(editor);
}

/* What was copied stays, so that it can be put into the next map. */
static void go_on(Editor *editor)
{
    const Path path = editor->next_map;
    Document document;
    Faults faults = {0};
    if (!read_document(&path, editor->pack.text, span_of(""), &document, &faults)) {
        save_file_describe(&path, &faults, &editor->news);
        editor->is_left = editor->abandoned = false;
        return;
    }
    Message title;
    message_set(&title, "%s", editor->next_title);
    put_down(editor);
    *editor = (Editor){.scene = editor->scene,
                       .home = editor->home,
                       .setup = editor->setup,
                       .pack = editor->pack,
                       .brush = editor->brush,
                       .clip = editor->clip};
    take_up(editor, &path, document);
    if (title.text[0])
        draft_set_header(&editor->draft, "name", title.text);
}

static void on_uncover(Scene *scene)
{
    Editor *editor = (Editor *)scene;
    editor->is_behind = scene->polling = true;
    show_activity(editor, ACTIVITY_MAKING);
    if (editor->is_left)
        go_on(editor);
    else if (is_small(editor))
        editor_build(editor);
}

static bool open_path(SceneStack *stack, const PlaySetup *setup, const Path *path, const char *pack,
                      Span first_text, Faults *faults)
{
    static const SceneKind kind = {.event = on_event,
                                   .layout = editor_layout,
                                   .draw = editor_draw,

                                   .poll = on_poll,
                                   .uncover = on_uncover,
                                   .close = on_close};
    Document document;
    if (!read_document(path, pack, first_text, &document, faults))
        return false;
    Editor *editor = scene_push(stack, &kind, sizeof *editor);
    editor->home = &setup->profile->home;
    editor->setup = setup;
    editor->scene.own_keys = true;
    editor->scene.music = "";
    editor->pack = path_of("%s", pack);
    editor->brush = '#';
    take_up(editor, path, document);
    return true;
}

static Path first_map_of(const char *folder)
{
    FileList maps = pack_listing_maps(folder);
    const Path path = maps.count ? path_of("%s/%s", folder, maps.names[0])
                                 : pack_listing_next_path(folder, span_of(""));
    file_list_free(&maps);
    return path;
}

bool editor_open_or_start(SceneStack *stack, const PlaySetup *setup, const char *name, Span text,
                          Faults *faults)
{
    const Path path = editor_path_for(&setup->profile->home, name);
    return open_path(stack, setup, &path, "", text, faults);
}

bool editor_open_copy(SceneStack *stack, const PlaySetup *setup, const PackEntry *original,
                      Faults *faults)
{
    return editor_open_or_start(stack, setup, path_of("my-%s", original->id.name).text,
                                span_of(original->text), faults);
}

bool editor_open(SceneStack *stack, const PlaySetup *setup, const char *name, Faults *faults)
{
    if (file_is_folder(name)) {
        const Path pack = pack_listing_unwrap(path_of("%s", name));
        return open_path(stack, setup, (Path[]){first_map_of(pack.text)}, pack.text, span_of(""),
                         faults);
    }
    const Pack *shipped = file_exists(name) ? NULL : shipped_pack_for(&setup->profile->home, name);
    return shipped
               ? editor_open_copy(stack, setup, &shipped->entries[pack_find(shipped, name)], faults)
               : editor_open_or_start(stack, setup, name, span_of(""), faults);
}

/* NULL, with a notice, if it cannot be read. */
static Editor *open_work(SceneStack *stack, const PlaySetup *setup, WorkCode code)
{
    const Path path = works_draft_path(&setup->profile->home, code);
    Faults faults = {0};
    if (!open_path(stack, setup, &path, "", span_of(""), &faults)) {
        scenes_notify(stack, "That draft cannot be read: %s", faults.list[0].message.text);
        faults_free(&faults);
        return NULL;
    }
    Editor *editor = (Editor *)stack->scenes[stack->depth - 1];
    editor->code = code;
    show_activity(editor, ACTIVITY_MAKING);
    return editor;
}

void editor_open_work(SceneStack *stack, const PlaySetup *setup, WorkCode code)
{
    open_work(stack, setup, code);
}

void editor_play_work(SceneStack *stack, const PlaySetup *setup, WorkCode code)
{
    Editor *editor = open_work(stack, setup, code);
    if (editor)
        editor_play_from_start(editor);
}

bool editor_start_work(Guest *guest, Span name, WorkCode *code, Message *why)
{
    Buffer text = {0};
    Document document;
    Faults faults = {0};
    *code = (WorkCode){""};
    new_map_write(&text, name);
    document_parse(&document, span_of_buffer(&text), &faults);
    const bool is_saved = workshop_save_draft(guest, code, &document, why);
    document_free(&document);
    faults_free(&faults);
    buffer_free(&text);
    return is_saved;
}
