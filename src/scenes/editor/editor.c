#include "scenes/editor/editor.h"

#include "scenes/editor/draw.h"
#include "scenes/editor/keys.h"
#include "scenes/editor/saving.h"
#include "scenes/editor/solving.h"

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
    scene->polling = editor->recovered_revision != editor->draft.revision;
    if (is_small(editor))
        editor_build(editor);
}

static void catch_up(Scene *scene, int64_t now_ms)
{
    Editor *editor = (Editor *)scene;
    if (!is_small(editor) && now_ms - editor->touched_ms < REST_MS)
        return;
    if (scene_is_on_top(scene))
        editor_build(editor);
    editor_keep_recovery(editor);
    scene->polling = false;
}

static void on_uncover(Scene *scene)
{
    scene->polling = true;
}

static void on_close(Scene *scene)
{
    Editor *editor = (Editor *)scene;
    editor_keep_recovery(editor);
    solver_free(editor->solver);
    level_free(&editor->level);
    faults_free(&editor->faults);
    faults_free(&editor->warnings);
    document_free(&editor->clip);
    draft_free(&editor->draft);
}

static void write_new_map(Buffer *text, const char *path)
{
    Span name = span_of(path_base(path));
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

static bool read_text(const PlaySetup *setup, const char *name, Path *path, Buffer *text,
                      Faults *faults)
{
    const int index = file_exists(name) ? -1 : pack_find(setup->campaign, name);
    const PackEntry *original = index >= 0 ? &setup->campaign->entries[index] : NULL;
    *text = (Buffer){0};
    *path = editor_path_for(&setup->profile->home,
                            original ? path_of("my-%s", original->name).text : name);
    if (file_exists(path->text))
        return file_read(path->text, text, faults);
    if (original)
        buffer_puts(text, original->text);
    else
        write_new_map(text, path->text);
    return true;
}

bool editor_open(SceneStack *stack, const PlaySetup *setup, const char *name, Faults *faults)
{
    static const SceneKind kind = {.event = on_event,
                                   .layout = editor_layout,
                                   .draw = editor_draw,
                                   .tick = editor_solve_tick,
                                   .poll = catch_up,
                                   .uncover = on_uncover,
                                   .close = on_close};
    Path path;
    Buffer text;
    Document document = {0};
    const bool readable = read_text(setup, name, &path, &text, faults) &&
                          document_parse(&document, span_of_buffer(&text), faults);
    buffer_free(&text);
    if (!readable) {
        document_free(&document);
        return false;
    }
    Editor *editor = scene_push(stack, &kind, sizeof *editor);
    editor->home = &setup->profile->home;
    editor->playtest_setup = setup;
    editor->scene.own_keys = true;
    editor->draft = (Draft){.document = document, .revision = 1};
    editor->recovered_revision = editor->draft.revision;
    editor->path = path;
    editor->stamp = file_stamp(path.text);
    editor->cursor = start_of(&document);
    editor->brush = '#';
    editor_build(editor);
    editor_offer_recovery(editor);
    return true;
}
