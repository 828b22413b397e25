#include "scenes/editor/tools.h"

#include "edit/clip.h"
#include "edit/shapes.h"
#include "scenes/editor/thing_menu.h"

static Area selection(const Editor *editor)
{
    return area_between(editor->mark, editor->cursor);
}

static void copy(Editor *editor, const char *done)
{
    document_free(&editor->clip);
    editor->clip = clip_copy(&editor->draft, selection(editor));
    message_set(&editor->news, "%s %d x %d. i puts it in at the cursor.", done, editor->clip.cols,
                editor->clip.rows);
}

static void start_thing(Editor *editor)
{
    if (!things_fit(&editor->draft.document, editor->pattern.kind, editor->cursor, &editor->news))
        return;
    editor->mark = editor->cursor;
    editor->tool = editor->pattern.kind == MARKER_SIGN ? TOOL_NONE : TOOL_THING_END;
    if (editor->pattern.kind == MARKER_SIGN)
        editor_ask_for_sign(editor);
}

static bool move_end(Editor *editor)
{
    editor_build(editor);
    const Thing thing = things_at(&editor->level, &editor->draft.document, editor->mark, false);
    return !thing.marker ||
           things_move_end(&editor->draft, &editor->level, &thing, editor->cursor, &editor->news);
}

/* Returns whether the tool is done with. */
static bool apply_tool(Editor *editor)
{
    Draft *draft = &editor->draft;
    switch (editor->tool) {
    case TOOL_LINE:
        shape_line(draft, editor->mark, editor->cursor, editor->brush);
        return true;
    case TOOL_RECTANGLE:
        shape_rectangle(draft, selection(editor), editor->brush);
        return true;
    case TOOL_SELECT:
        copy(editor, "Copied");
        return true;
    case TOOL_CARRY:
        clip_erase(draft, editor->carried_from);
        clip_paste(draft, &editor->clip, editor->cursor);
        return true;
    case TOOL_THING:
        start_thing(editor);
        return false;
    case TOOL_THING_END:
        return things_place(draft, editor->pattern, editor->mark, editor->cursor, &editor->news);
    case TOOL_MOVE_END:
        return move_end(editor);
    default:
        shape_dot(draft, editor->cursor, editor->brush);
        return true;
    }
}

void editor_paint(Editor *editor)
{
    if (apply_tool(editor))
        editor->tool = TOOL_NONE;
}

void editor_use_tool(Editor *editor, Tool tool)
{
    if (editor->tool == tool) {
        editor_paint(editor);
    } else {
        editor->tool = tool;
        editor->mark = editor->cursor;
    }
}

/* It stays selected, and what was copied stays too. */
static void flip_in_place(Editor *editor, Axis axis)
{
    const Area area = selection(editor);
    Document part = clip_copy(&editor->draft, area);
    clip_flip(&part, axis);
    clip_erase(&editor->draft, area);
    clip_paste(&editor->draft, &part, area.first);
    document_free(&part);
}

bool editor_selection_key(Editor *editor, uint32_t key)
{
    const bool flips = key == 'f' || key == 'v';
    const Axis axis = key == 'f' ? AXIS_X : AXIS_Y;
    if (editor->tool == TOOL_CARRY && flips) {
        clip_flip(&editor->clip, axis);
        return true;
    }
    if (editor->tool != TOOL_SELECT)
        return false;
    if (flips) {
        flip_in_place(editor, axis);
        message_set(&editor->news, "Flipped, and still selected. Esc lets go of it.");
    } else if (key == 'x' || key == KEYCODE_DELETE) {
        copy(editor, "Cut");
        clip_erase(&editor->draft, selection(editor));
        editor->tool = TOOL_NONE;
    } else if (key == 'm') {
        copy(editor, "");
        editor->news.text[0] = '\0';
        editor->carried_from = selection(editor);
        editor->cursor = editor->carried_from.first;
        editor->tool = TOOL_CARRY;
    } else {
        return false;
    }
    return true;
}

Message editor_tool_hint(const Editor *editor)
{
    static const char *const hints[TOOL_COUNT] = {
        [TOOL_LINE] = "Line: move to the other end and press Enter, or click.",
        [TOOL_RECTANGLE] = "Rectangle: move to the other end and press Enter, or click.",
        [TOOL_SELECT] = "Select: Enter copies, x cuts, m moves, f flips, v turns upside down.",
        [TOOL_CARRY] = "Move it, and press Enter. f and v flip it.",
        [TOOL_MOVE_END] = "Move to its new end, and press Enter."};
    const Marker *thing = &editor->pattern;
    Message hint = {""};
    if (hints[editor->tool])
        message_set(&hint, "%s Esc cancels.", hints[editor->tool]);
    else if (editor->tool != TOOL_NONE)
        message_set(&hint, "New %s: move to %s, and press Enter. Esc cancels.", marker_name(thing),
                    thing->kind == MARKER_SIGN ? "its place"
                    : thing->kind == MARKER_ZONE
                        ? (editor->tool == TOOL_THING ? "its first corner" : "its far corner")
                    : editor->tool == TOOL_THING ? "where it starts"
                                                 : "where it goes");
    return hint;
}
