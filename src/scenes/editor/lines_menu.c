#include "scenes/editor/lines_menu.h"

#include "edit/shapes.h"

typedef enum { INSERT_ROWS, DELETE_ROWS, INSERT_COLS, DELETE_COLS, HOW_MANY } Choice;

static const int counts[] = {1, 2, 5, 10, 20, 50};

typedef struct {
    Menu menu;
    Editor *editor;
    int step; /* among the counts */
} LinesMenu;

static void build(Menu *menu)
{
    static const char *const labels[] = {"Insert rows above the cursor", "Delete rows from it down",
                                         "Insert columns to its left", "Delete columns from it on"};
    char count[16];
    editor_build(((LinesMenu *)menu)->editor);
    menu_title(menu, "Rows and columns");
    for (int id = 0; id < COUNT_OF(labels); id++)
        menu_add(menu, id, labels[id], "");
    menu_add(menu, HOW_MANY, "How many at a time",
             text_printf(count, sizeof count, "%d", counts[((LinesMenu *)menu)->step]))
        ->adjustable = true;
}

static void choose(Menu *menu, int id)
{
    Editor *editor = ((LinesMenu *)menu)->editor;
    const int count = counts[((LinesMenu *)menu)->step];
    const bool inserts = id == INSERT_ROWS || id == INSERT_COLS;
    const bool is_cols = id >= INSERT_COLS;
    const Spot most = draft_most_size(&editor->draft);
    draft_begin(&editor->draft);
    if (shape_insert_lines(&editor->draft, is_cols ? AXIS_X : AXIS_Y,
                           is_cols ? editor->cursor.col : editor->cursor.row,
                           inserts ? count : -count))
        return;
    if (inserts)
        scenes_notify(menu->scene.stack, "A map may be up to %dx%d.", most.col, most.row);
    else
        scenes_notify(menu->scene.stack, "There are not so many there to delete.");
}

static void adjust(Menu *menu, int id, int way)
{
    int *step = &((LinesMenu *)menu)->step;
    (void)id;
    *step = wrap_int(*step + (way ? way : 1), COUNT_OF(counts));
}

void editor_open_lines_menu(Editor *editor)
{
    static const MenuKind kind = {sizeof(LinesMenu), build, choose, .adjust = adjust};
    menu_open(editor->scene.stack, &kind, &(LinesMenu){.editor = editor});
}
