#include "scenes/editor/keys.h"

#include "edit/clip.h"
#include "edit/shapes.h"
#include "scenes/editor/form.h"
#include "scenes/editor/lines_menu.h"
#include "scenes/editor/order_menu.h"
#include "scenes/editor/packing.h"
#include "scenes/editor/palette.h"
#include "scenes/editor/playtest.h"
#include "scenes/editor/saving.h"
#include "scenes/editor/solving.h"
#include "scenes/editor/thing_menu.h"
#include "scenes/editor/tools.h"
#include "ui/menu.h"

enum { LEAP_COLS = 8, LEAP_ROWS = 4 };

static void move_to(Editor *editor, Spot spot)
{
    const Spot most = draft_most_size(&editor->draft);
    editor->cursor =
        (Spot){clamp_int(spot.col, 0, most.col - 1), clamp_int(spot.row, 0, most.row - 1)};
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
    Buffer text = {0};
    buffer_printf(&text, "%s%s",
                  "arrows          move; with Shift, leap. Also Home, End, PgUp, PgDn\n"
                  "# ^ o * 1 ...   typing a tile puts it down, and makes it the brush\n"
                  "Space, Enter    paint with the brush; Enter on a thing changes it\n"
                  "x, Delete       rub out; Backspace rubs out to the left\n"
                  "t, Tab          the palette: platforms, winds, signs, tiles; next brush\n"
                  "l  r  f         line, rectangle: press, move, press again; fill\n"
                  "c  i            select, to copy, cut, move or flip; put the copy in\n"
                  "w               insert or delete rows and columns\n"
                  "z  y            undo; redo\n"
                  "m               name, theme, size and tunables\n"
                  "p  P            play from the cursor; from the start, which proves it\n"
                  "a               show a jump's arc and the rope's reach\n"
                  "g  e            have the solver prove it winnable; rate it\n"
                  "n               go to the next fault\n"
                  "mouse           left paints, right rubs out, the wheel scrolls\n",
                  editor->setup->guest
                      ? "q               quit; your draft is saved as you go\n"
                      : "k  j  [  ]      add it to a pack; order the pack; previous, next map\n"
                        "s  q            save; quit\n");
    menu_tell(editor->scene.stack, "Editor keys", buffer_text(&text));
    buffer_free(&text);
}

static void paint_or_change(Editor *editor)
{
    if (editor->tool == TOOL_NONE && editor_thing(editor, true).marker)
        editor_open_thing_menu(editor);
    else
        editor_paint(editor);
}

/* A thing goes whole, with its ends and its line. */
static void rub_out(Editor *editor)
{
    const Thing thing = editor_thing(editor, false);
    if (thing.marker)
        things_remove(&editor->draft, &editor->level, &thing);
    else
        draft_put(&editor->draft, editor->cursor, ' ');
}

/* The keys that need nothing but the editor. */
static const struct {
    uint32_t key;
    bool is_for_home;
    void (*act)(Editor *editor);
} commands[] = {
    {' ', false, editor_paint},
    {KEYCODE_ENTER, false, paint_or_change},
    {'x', false, rub_out},
    {KEYCODE_DELETE, false, rub_out},
    {'g', false, editor_solve},
    {'e', false, editor_rate},
    {'n', false, next_fault},
    {'t', false, editor_open_palette},
    {'m', false, editor_open_form},
    {'w', false, editor_open_lines_menu},
    {'p', false, editor_playtest},
    {'P', false, editor_play_from_start},
    {'s', false, editor_save},
    {'q', false, editor_quit},
    {'?', false, show_help},
    {'k', true, editor_add_to_pack},
    {'j', true, editor_open_order_menu},
    {'[', true, editor_previous_map},
    {']', true, editor_next_map},
};

static void on_command(Editor *editor, const Event *event)
{
    const uint32_t key = event->text == '?' || event->text == 'P' ? event->text : event->key;
    Draft *draft = &editor->draft;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (commands[i].key == key && !(commands[i].is_for_home && editor->setup->guest))
            commands[i].act(editor);
    if (key == KEYCODE_BACKSPACE) {
        move_to(editor, (Spot){editor->cursor.col - 1, editor->cursor.row});
        rub_out(editor);
    } else if (key == 'l' || key == 'r' || key == 'c') {
        editor_use_tool(editor, key == 'l' ? TOOL_LINE : key == 'r' ? TOOL_RECTANGLE : TOOL_SELECT);
    } else if (key == KEYCODE_ESCAPE) {
        editor->tool = TOOL_NONE;
    } else if (key == 'f') {
        shape_fill(draft, editor->cursor, editor->brush);
    } else if (key == 'i' && editor->clip.cols) {
        clip_paste(draft, &editor->clip, editor->cursor);
    } else if (key == 'z') {
        draft_undo(draft);
    } else if (key == 'y') {
        draft_redo(draft);
    } else if (key == 'a') {
        editor->shows_reach = !editor->shows_reach;
    }
}

static void on_key(Editor *editor, const Event *event)
{
    Tile tile;
    const bool is_digit = event->text >= '0' && event->text <= '9';
    if (editor_selection_key(editor, event->key))
        return;
    if (event->key == KEYCODE_TAB) {
        next_brush(editor, event->modifiers & MOD_SHIFT ? -1 : 1);
    } else if (event->text != ' ' && (is_digit || tile_from_symbol(event->text, &tile))) {
        editor->tool = editor->tool <= TOOL_RECTANGLE ? editor->tool : TOOL_NONE;
        const bool types_on = editor->tool == TOOL_NONE;
        editor->brush = event->text == '.' ? ' ' : event->text;
        editor_paint(editor);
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
        if (event->button == BUTTON_MIDDLE || (drags && editor->is_placing))
            return;
        editor->is_placing = editor->tool != TOOL_NONE;
        if (editor->tool != TOOL_NONE)
            editor_paint(editor);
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
    if (editor->is_solving) {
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
