#include "scenes/lab/pages.h"

#include "ui/menu.h"

typedef struct {
    Menu menu;
    Lab *lab;
} ExportPage;

static void build(Menu *menu)
{
    static const char *const names[EXPORT_COUNT] = {"Map", "JSON", "C", "JavaScript", "Lua"};
    const Lab *lab = ((ExportPage *)menu)->lab;
    const char *suffix =
        lab->export_form == EXPORT_MAP ? "txt" : export_form_names[lab->export_form];
    const Path path = home_path(&lab->home->data, path_of("lab-export.%s", suffix).text);
    Buffer *text = &menu->panel.text;
    Message why;
    Buffer exported = {0};
    jump_export(&exported, lab->export_form, lab_preset(lab), lab_tuning(lab));
    menu->panel.wide = true;
    menu_title(menu, "Export: Left and Right choose the form");
    for (ExportForm form = EXPORT_MAP; form < EXPORT_COUNT; form++)
        buffer_printf(text, form == lab->export_form ? "[%s]" : " %s ", names[form]);
    if (home_write(&path, &exported, &why))
        buffer_printf(text, "\nThis is printed when you quit, and saved as %s", path.text);
    else
        buffer_printf(text, "\nThis is printed when you quit. It was not saved: %s", why.text);
    buffer_printf(text, "\n\n%s", buffer_text(&exported));
    buffer_free(&exported);
}

static bool on_event(Menu *menu, const Event *event)
{
    Lab *lab = ((ExportPage *)menu)->lab;
    const int way = event_key(event) == KEYCODE_TAB ? 1 : menu_way(event).col;
    if (event_verb(event) == VERB_HELP) {
        lab_help_open(menu->scene.stack, &lab->input.settings->bindings, true);
        return true;
    }
    lab->export_form = (ExportForm)wrap_int((int)lab->export_form + way, EXPORT_COUNT);
    return way != 0;
}

void export_page_open(Lab *lab)
{
    static const MenuKind kind = {.size = sizeof(ExportPage), .build = build, .event = on_event};
    lab->has_exported = true;
    menu_open(lab->scene.stack, &kind, &(ExportPage){.lab = lab});
}

void lab_help_open(SceneStack *stack, const Bindings *bindings, bool can_export)
{
    Buffer text = {0};
    buffer_puts(&text, "1-9     choose a preset; 9 again is acrobat, and 0 resets it\n"
                       "arrows  pick a tunable and change it, ten steps with Shift\n"
                       "Enter   type its value, such as 4r or 0.5s\n"
                       "G       ask for an apex, a time in the air or a distance\n"
                       "F       flip between tunings A and B\n"
                       "C       copy this tuning over the other\n"
                       "V       plot height by time, height by distance, or a swing\n"
                       "Tab     switch between the plot and play\n");
    if (can_export)
        buffer_puts(&text, "E       export as map lines, JSON, C, JavaScript or Lua\n");
    bindings_expand(
        &text, bindings,
        "\nIn the plot, ',' and '.' move the cursor, '<' and '>' move it ten ticks, and "
        "a click puts it there. Space keeps this preset on the plot, and A keeps all.\n"
        "\nIn play, the usual keys work, but for the arrows. {pause} pauses, '.' steps "
        "one tick, M is slow motion and {restart} restarts.\n"
        "\nA column (c) is 8 units, a row (r) is 16, and a second is 60 ticks.");
    menu_tell(stack, "The lab's keys", buffer_text(&text));
    buffer_free(&text);
}
