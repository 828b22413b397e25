/* Saving, leaving and recovering, none of which may lose work without asking. */
#include <string.h>

#include "format/level_reader.h"
#include "scenes/editor/state.h"
#include "scenes/menu.h"
#include "scenes/prompt.h"
#include "store/recovery.h"

typedef enum { SAVE, SAVE_AS, OVERWRITE, DISCARD, RESTORE, CANCEL } Choice;

Path editor_path_for(const App *app, const char *name)
{
    const Path own = home_map(&app->home, name);
    return file_exists(name) || !path_is_bare(name) || !own.text[0] ? path_of("%s", name) : own;
}

void editor_keep_recovery(Editor *editor, App *app)
{
    Recovery recovery = {editor->path, editor->stamp, {0}};
    Message why = {""};
    if (editor->abandoned || editor->recovered_revision == editor->draft.revision)
        return;
    editor->recovered_revision = editor->draft.revision;
    if (!draft_is_changed(&editor->draft)) {
        recovery_forget(&app->home, &editor->path);
        return;
    }
    document_write(&recovery.text, &editor->draft.document);
    app_saved(app, recovery_save(&app->home, &recovery, &why), &why);
    buffer_free(&recovery.text);
}

static bool write_to(Editor *editor, const App *app, const Path *path, Message *why)
{
    const Path maps = home_path(app->home.data, "maps/");
    const bool is_own = maps.text[0] && strncmp(path->text, maps.text, strlen(maps.text)) == 0;
    Buffer text = {0};
    document_write(&text, &editor->draft.document);
    const bool saved =
        is_own ? home_write(path, &text, why) : file_write(path->text, span_of_buffer(&text), why);
    buffer_free(&text);
    if (!saved)
        return false;

    recovery_forget(&app->home, &editor->path);
    editor->path = *path;
    editor->stamp = file_stamp(path->text);
    editor->draft.saved_at = editor->draft.done;
    editor->recovered_revision = editor->draft.revision;
    message_set(&editor->news, "Saved %s", path->text);
    return true;
}

static bool answer_name(const Question *question, App *app, const char *text, Message *why)
{
    const Path path = editor_path_for(app, text);
    if (!*text || file_exists(path.text))
        return message_set(why, "Give a name that is not in use.");
    return write_to(question->owner, app, &path, why);
}

static void save_as(Editor *editor, App *app, const char *reason)
{
    prompt_open(app, (Question){"Save as", reason, answer_name, editor, 0, false}, span_of(""));
}

static void save_in_place(Editor *editor, App *app)
{
    const Path path = editor->path;
    Message why;
    if (!write_to(editor, app, &path, &why))
        save_as(editor, app, why.text);
}

static void restore(Editor *editor, App *app)
{
    Recovery recovery;
    Document document = {0};
    Faults faults = {0};
    Message why;
    if (recovery_load(&app->home, &editor->path, &recovery, &why) &&
        document_parse(&document, span_of_buffer(&recovery.text), &faults)) {
        const unsigned revision = editor->draft.revision + 1;
        draft_free(&editor->draft);
        editor->draft =
            (Draft){.document = document, .saved_at = NEVER_SAVED, .revision = revision};
        editor->stamp = recovery.stamp;
        editor_build(editor);
    } else {
        document_free(&document);
    }
    faults_free(&faults);
    buffer_free(&recovery.text);
}

/* A menu whose number is 1 leaves the editor once there is nothing unsaved. */
static void choose(Menu *menu, App *app, int id, int way)
{
    Editor *editor = menu->owner;
    if (id == SAVE)
        editor_save(editor, app);
    else if (id == SAVE_AS)
        save_as(editor, app, "A bare name goes among your own maps; a path goes where it says.");
    else if (id == OVERWRITE)
        save_in_place(editor, app);
    else if (id == RESTORE)
        restore(editor, app);
    else if (id == DISCARD)
        recovery_forget(&app->home, &editor->path);

    editor->abandoned = id == DISCARD && menu->number;
    menu->scene.closed = app_is_on_top(app, &menu->scene);
    editor->scene.closed = menu->number && (editor->abandoned || !draft_is_changed(&editor->draft));
    (void)way;
}

/* Both questions go away by themselves once a save from above them has answered them. */
static void build_conflict(Menu *menu, App *app)
{
    const Editor *editor = menu->owner;
    menu->scene.closed = file_stamp(editor->path.text) == editor->stamp;
    menu_title(menu, "The file has changed on disk");
    buffer_puts(&menu->text, "Something else has written it since it was opened.");
    menu_add(menu, CANCEL, "Do not save now", "");
    menu_add(menu, SAVE_AS, "Save under another name", "");
    menu_add(menu, OVERWRITE, "Overwrite it", "");
    (void)app;
}

static void build_leaving(Menu *menu, App *app)
{
    Editor *editor = menu->owner;
    editor->scene.closed |= !draft_is_changed(&editor->draft);
    menu_title(menu, "There are unsaved changes");
    menu_add(menu, SAVE, "Save and quit", "Y");
    menu_add(menu, DISCARD, "Quit without saving", "N");
    menu_add(menu, CANCEL, "Keep editing", "Esc");
    (void)app;
}

static void build_recovery(Menu *menu, App *app)
{
    menu_title(menu, "Unsaved work was found");
    buffer_puts(&menu->text, "The editor was stopped before it could be saved.");
    menu_add(menu, RESTORE, "Restore it", "Y");
    menu_add(menu, DISCARD, "Throw it away", "N");
    (void)app;
}

static bool yes_or_no(Menu *menu, App *app, const Event *event)
{
    const bool recovering = menu->items[0].id == RESTORE;
    if (!event_is_press(event))
        return false;
    if (event->key == 'y' || event->key == 'n')
        choose(menu, app, menu->items[event->key == 'n'].id, 0);
    else if (recovering && (event->key == KEYCODE_ESCAPE || event->key == 'q' ||
                            app_verb(app, event) == VERB_PAUSE))
        ((Editor *)menu->owner)->scene.closed = true; /* editing on would overwrite it */
    else
        return false;
    return true;
}

void editor_save(Editor *editor, App *app)
{
    static const MenuKind kind = {.build = build_conflict, .choose = choose};
    const uint64_t stamp = file_stamp(editor->path.text);
    if (stamp != 0 && stamp != editor->stamp)
        menu_open(app, &kind, editor, 0);
    else
        save_in_place(editor, app);
}

void editor_quit(Editor *editor, App *app)
{
    static const MenuKind kind = {.build = build_leaving, .choose = choose, .event = yes_or_no};
    menu_open(app, &kind, editor, 1);
}

void editor_offer_recovery(Editor *editor, App *app)
{
    static const MenuKind kind = {.build = build_recovery, .choose = choose, .event = yes_or_no};
    Recovery recovery;
    Message why = {""};
    if (recovery_load(&app->home, &editor->path, &recovery, &why))
        menu_open(app, &kind, editor, 0);
    app_saved(app, true, &why);
    buffer_free(&recovery.text);
}
