#include "scenes/editor/keys.h"

#include "edit/shapes.h"
#include "scenes/editor/form.h"
#include "scenes/editor/packing.h"
#include "scenes/editor/playtest.h"
#include "scenes/editor/saving.h"
#include "scenes/editor/solving.h"
#include "ui/menu.h"

enum { LEAP_COLS = 8, LEAP_ROWS = 4 };

static void move_to(Editor *editor, Spot spot)
{
    editor->cursor =
        (Spot){clamp_int(spot.col, 0, MAX_MAP_COLS - 1), clamp_int(spot.row, 0, MAX_MAP_ROWS - 1)};
}

static bool on_move_key(Editor *editor, const Event *event)
{
    const bool leaps = event->modifiers & (MOD_SHIFT | MOD_CTRL);
    const Rect frame = editor->camera.frame;
    const struct {
        uint32_t key;
        Spot by;
    } moves[] = {
        {KEYCODE_LEFT, {leaps ? -LEAP_COLS : -1, 0}},
        {KEYCODE_RIGHT, {leaps ? LEAP_COLS : 1, 0}},
        {KEYCODE_UP, {0, leaps ? -LEAP_ROWS : -1}},
        {KEYCODE_DOWN, {0, leaps ? LEAP_ROWS : 1}},
        {KEYCODE_PAGE_UP, {0, -frame.rows}},
        {KEYCODE_PAGE_DOWN, {0, frame.rows}},
        {KEYCODE_HOME, {-editor->cursor.col, 0}},
        {KEYCODE_END, {editor->draft.document.cols - 1 - editor->cursor.col, 0}},
    };
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (moves[i].key == event->key) {
            move_to(editor, (Spot){editor->cursor.col + moves[i].by.col,
                                   editor->cursor.row + moves[i].by.row});
            return true;
        }
    }
    return false;
}

/* Finishes the tool that is waiting, or else paints one cell. */
static void paint(Editor *editor)
{
    const Area area = area_between(editor->mark, editor->cursor);
    if (editor->tool == TOOL_LINE) {
        shape_line(&editor->draft, editor->mark, editor->cursor, editor->brush);
    } else if (editor->tool == TOOL_RECTANGLE) {
        shape_rectangle(&editor->draft, area, editor->brush);
    } else if (editor->tool == TOOL_COPY) {
        document_free(&editor->clip);
        editor->clip = shape_copy(&editor->draft, area);
        message_set(&editor->news, "Copied %d x %d. i puts it in at the cursor.", editor->clip.cols,
                    editor->clip.rows);
    } else {
        shape_dot(&editor->draft, editor->cursor, editor->brush);
    }
    editor->tool = TOOL_NONE;
}

static void use_tool(Editor *editor, Tool tool)
{
    if (editor->tool == tool) {
        paint(editor);
    } else {
        editor->tool = tool;
        editor->mark = editor->cursor;
    }
}

static void next_brush(Editor *editor, int way)
{
    Tile tile = TILE_AIR;
    tile_from_symbol(editor->brush, &tile);
    editor->brush = (uint32_t)tile_kinds[wrap_int((int)tile + way, TILE_WRITTEN_COUNT)].symbol;
}

static void next_fault(Editor *editor)
{
    editor_build(editor);
    const Faults *faults = &editor->faults;
    int next = 0;
    Spot spot;
    for (int i = 0; i < faults->count; i++)
        if (editor_fault_spot(editor, &faults->list[i], &spot) && spot_equal(spot, editor->cursor))
            next = i + 1;
    for (int i = 0; i < faults->count; i++) {
        if (editor_fault_spot(editor, &faults->list[(next + i) % faults->count], &spot)) {
            move_to(editor, spot);
            return;
        }
    }
    if (faults->count == 0)
        message_set(&editor->news, "There are no faults.");
}

static void show_help(Editor *editor)
{
    menu_tell(editor->scene.stack, "Editor keys",
              "arrows          move; with Shift, leap. Also Home, End, PgUp, PgDn\n"
              "# ^ o * 1 ...   typing a tile puts it down, and makes it the brush\n"
              "Space, Enter    paint with the brush\n"
              "x, Delete       rub out; Backspace rubs out to the left\n"
              "Tab, t          next brush; the palette, with every tile's name\n"
              "l  r  c         line, rectangle, copy: press, move, press again\n"
              "f  i            fill; put in what was copied\n"
              "z  y            undo; redo\n"
              "m               name, size, markers and tunables\n"
              "p               play from the cursor\n"
              "a               show a jump's arc and the rope's reach\n"
              "g               prove it winnable, which gives it a ghost and a par\n"
              "e               rate the level, as `grapnel rate` does\n"
              "n               go to the next fault\n"
              "k  [  ]         add it to a pack; the pack's previous map, and its next\n"
              "s  q            save; quit\n"
              "mouse           left paints, right rubs out, the wheel scrolls\n");
}

/* The keys that need nothing but the editor. */
static const struct {
    uint32_t key;
    void (*act)(Editor *editor);
} commands[] = {
    {' ', paint},
    {KEYCODE_ENTER, paint},
    {'e', editor_rate},
    {'n', next_fault},
    {'t', editor_open_palette},
    {'m', editor_open_form},
    {'p', editor_playtest},
    {'s', editor_save},
    {'q', editor_quit},
    {'k', editor_add_to_pack},
    {'[', editor_previous_map},
    {']', editor_next_map},
    {'?', show_help},
};

static void on_command(Editor *editor, const Event *event)
{
    const uint32_t key = event->text == '?' ? '?' : event->key;
    Draft *draft = &editor->draft;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (commands[i].key == key)
            commands[i].act(editor);
    if (key == 'x' || key == KEYCODE_DELETE || key == KEYCODE_BACKSPACE) {
        move_to(editor,
                (Spot){editor->cursor.col - (key == KEYCODE_BACKSPACE), editor->cursor.row});
        draft_put(draft, editor->cursor, ' ');
    } else if (key == 'l' || key == 'r' || key == 'c') {
        use_tool(editor, key == 'l' ? TOOL_LINE : key == 'r' ? TOOL_RECTANGLE : TOOL_COPY);
    } else if (key == KEYCODE_ESCAPE) {
        editor->tool = TOOL_NONE;
    } else if (key == 'f') {
        shape_fill(draft, editor->cursor, editor->brush);
    } else if (key == 'i' && editor->clip.cols) {
        shape_paste(draft, &editor->clip, editor->cursor);
    } else if (key == 'z') {
        draft_undo(draft);
    } else if (key == 'y') {
        draft_redo(draft);
    } else if (key == 'a') {
        editor->shows_reach = !editor->shows_reach;
    } else if (key == 'g') {
        editor_solve(editor, event->time_ms);
    }
}

static void on_key(Editor *editor, const Event *event)
{
    Tile tile;
    const bool is_digit = event->text >= '0' && event->text <= '9';
    if (event->key == KEYCODE_TAB) {
        next_brush(editor, event->modifiers & MOD_SHIFT ? -1 : 1);
    } else if (event->text != ' ' && (is_digit || tile_from_symbol(event->text, &tile))) {
        const bool types_on = editor->tool == TOOL_NONE;
        editor->brush = event->text == '.' ? ' ' : event->text;
        paint(editor);
        move_to(editor, (Spot){editor->cursor.col + types_on, editor->cursor.row});
    } else if (!on_move_key(editor, event)) {
        if (!(event->modifiers & (MOD_CTRL | MOD_ALT)) || event->key == 's')
            on_command(editor, event);
    }
}

static void on_mouse(Editor *editor, const Event *event)
{
    const Spot before = editor->cursor;
    const bool drags = event->stroke == STROKE_REPEAT;
    const uint32_t symbol = event->button == BUTTON_LEFT ? editor->brush : ' ';
    if (event->button >= BUTTON_WHEEL_UP) {
        move_to(editor,
                (Spot){before.col,
                       before.row + (event->button == BUTTON_WHEEL_UP ? -LEAP_ROWS : LEAP_ROWS)});
    } else if (!drags && event->at.row == editor_palette_row(editor) &&
               event->at.col / 2 < TILE_WRITTEN_COUNT) {
        editor->brush = (uint32_t)tile_kinds[event->at.col / 2].symbol;
    } else if (rect_holds(editor->camera.frame, event->at)) {
        move_to(editor, camera_to_map(&editor->camera, event->at));
        if (event->button == BUTTON_MIDDLE)
            return;
        if (editor->tool != TOOL_NONE)
            paint(editor);
        else if (drags && symbol != '@')
            shape_line(&editor->draft, before, editor->cursor, symbol);
        else
            shape_dot(&editor->draft, editor->cursor, symbol);
    }
}

void editor_event(Editor *editor, const Event *event)
{
    if (event->type > EVENT_MOUSE || event->stroke == STROKE_RELEASE)
        return;
    if (editor->scene.ticking) {
        if (event->key == KEYCODE_ESCAPE || event->key == 'g' || event->key == 'q')
            editor_stop_solving(editor, "Stopped");
        return;
    }
    const int offered_par = editor->offered_par;
    editor->offered_par = 0;
    editor->news.text[0] = '\0';
    if (event->type == EVENT_KEY || event->stroke == STROKE_PRESS)
        draft_begin(&editor->draft); /* a whole drag is one edit */
    if (offered_par && event_key(event) == KEYCODE_ENTER)
        editor_take_par(editor, offered_par);
    else if (event->pad_key && event->key == KEYCODE_ESCAPE) /* a pad has no Q */
        editor_quit(editor);
    else if (event->type == EVENT_KEY)
        on_key(editor, event);
    else
        on_mouse(editor, event);
}
