#include "scenes/editor/editor.h"

#include "scenes/editor/draw.h"
#include "scenes/editor/keys.h"
#include "scenes/editor/packing.h"
#include "scenes/editor/saving.h"
#include "scenes/editor/solving.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"

/* A large map is checked and kept aside only when typing has stopped, so that it never lags. */
enum { SMALL_CELLS = 200000, REST_MS = 1000, NEW_COLS = 80, NEW_ROWS = 19 };

static bool is_small(const Editor *editor)
{
    return editor->draft.document.cols * editor->draft.document.rows <= SMALL_CELLS;
}

static void on_event(Scene *scene, const Event *event)
{
    Editor *editor = (Editor *)scene;
    editor_event(editor, event);
    editor->touched_ms = event->time_ms;
    scene->polling |= editor->recovered_edits != editor->draft.edit_count;
    if (is_small(editor))
        editor_build(editor);
}

static bool catch_up(Scene *scene, int64_t now_ms)
{
    Editor *editor = (Editor *)scene;
    if (!is_small(editor) && now_ms - editor->touched_ms < REST_MS)
        return true;
    if (scene_is_on_top(scene))
        editor_build(editor);
    editor_keep_recovery(editor);
    editor_keep_proof(editor);
    scene->polling = false;
    return true;
}

static void put_down(Editor *editor)
{
    editor_keep_recovery(editor);
    recovery_leave_slot(&editor->recovery);
    editor_keep_proof(editor);
    solver_free(editor->solver);
    rater_free(editor->rater);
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
}

static void write_new_map(Buffer *text, const char *path)
{
    Span name = pack_listing_name(path);
    Span stem = name;
    span_cut(&name, '.', &stem);
    buffer_printf(text, "name: %.*s\nphysics: acrobat\n\n.\n", (int)stem.length, stem.at);
    for (int row = 1; row < NEW_ROWS - 3; row++)
        buffer_puts(text, "\n");
    buffer_printf(text, "   @%*s\n", NEW_COLS - 7, "E");
    for (int cell = 1; cell <= 2 * NEW_COLS; cell++)
        buffer_puts(text, cell % NEW_COLS ? "#" : "#\n");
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
        write_new_map(&text, path->text);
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
    editor->recovery = recovery_take_slot(editor->home, path, true);
    editor->cursor = start_of(&document);
    editor_build(editor);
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
                       .playtest_setup = editor->playtest_setup,
                       .pack = editor->pack,
                       .brush = editor->brush,
                       .clip = editor->clip};
    take_up(editor, &path, document);
    if (title.text[0])
        draft_set_header(&editor->draft, "name", title.text);
}

static void on_uncover(Scene *scene)
{
    scene->polling = true;
    if (((Editor *)scene)->is_left)
        go_on((Editor *)scene);
}

static bool open_path(SceneStack *stack, const PlaySetup *setup, const Path *path, const char *pack,
                      Span first_text, Faults *faults)
{
    static const SceneKind kind = {.event = on_event,
                                   .layout = editor_layout,
                                   .draw = editor_draw,
                                   .tick = editor_solve_tick,
                                   .poll = catch_up,

                                   .uncover = on_uncover,
                                   .close = on_close};
    Document document;
    if (!read_document(path, pack, first_text, &document, faults))
        return false;
    Editor *editor = scene_push(stack, &kind, sizeof *editor);
    editor->home = &setup->profile->home;
    editor->playtest_setup = setup;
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

bool editor_open(SceneStack *stack, const PlaySetup *setup, const char *name, Faults *faults)
{
    if (file_is_folder(name)) {
        const Path pack = pack_listing_unwrap(path_of("%s", name));
        return open_path(stack, setup, (Path[]){first_map_of(pack.text)}, pack.text, span_of(""),
                         faults);
    }
    const int index = file_exists(name) ? -1 : pack_find(setup->catalogue->campaign, name);
    if (index < 0)
        return editor_open_or_start(stack, setup, name, span_of(""), faults);
    const PackEntry *original = &setup->catalogue->campaign->entries[index];
    return editor_open_or_start(stack, setup, path_of("my-%s", original->id.name).text,
                                span_of(original->text), faults);
}
