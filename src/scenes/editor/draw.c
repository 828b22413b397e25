#include "scenes/editor/draw.h"

#include "core/line.h"
#include "edit/shapes.h"
#include "scenes/editor/playtest.h"
#include "scenes/editor/solving.h"
#include "scenes/editor/thing_art.h"
#include "scenes/editor/tools.h"
#include "view/world/backdrop.h"
#include "view/world/material.h"
#include "view/world/tiles.h"

enum { BOTTOM_ROWS = 4 };

static Ink ink_of(uint32_t symbol)
{
    Tile tile;
    if (!tile_from_symbol(symbol, &tile))
        return INK_TITLE;
    if (tile == TILE_BEETLE || tile == TILE_URCHIN)
        return INK_HAZARD;
    return tiles_ink(tile);
}

void editor_layout(Scene *scene)
{
    Editor *editor = (Editor *)scene;
    const Rect screen = scene->stack->display.screen;
    const Rect frame = {0, 1, screen.cols, screen.rows - 1 - BOTTOM_ROWS};
    const Spot cursor = editor->cursor;
    Spot *corner = &editor->camera.corner;
    editor->camera.frame = frame;
    editor->camera.zoom = 1;
    corner->col = clamp_int(corner->col, cursor.col - frame.cols + 1, cursor.col);
    corner->row = clamp_int(corner->row, cursor.row - frame.rows + 1, cursor.row);
    scene->stack->keep_clear = camera_to_screen(&editor->camera, cursor);
}

static Tile tile_at(const Document *document, int col, int row)
{
    Tile tile = TILE_ROCK;
    if (document_holds(document, (Spot){col, row}) &&
        !tile_from_symbol(*document_cell(document, (Spot){col, row}), &tile))
        return TILE_SIGN;
    return tile;
}

static WallPart wall_part(const Document *document, Spot spot)
{
    if (!tile_has(tile_at(document, spot.col, spot.row - 1), TRAIT_WALL))
        return PART_TOP;
    const bool is_buried = tile_has(tile_at(document, spot.col - 1, spot.row), TRAIT_WALL) &&
                           tile_has(tile_at(document, spot.col + 1, spot.row), TRAIT_WALL) &&
                           tile_has(tile_at(document, spot.col, spot.row + 1), TRAIT_WALL);
    return is_buried ? PART_BODY : PART_SIDE;
}

/* In the theme's colours, but with the symbols of the file. */
static void draw_grid(const Editor *editor, const Painter *painter)
{
    const Document *document = &editor->draft.document;
    const Materials materials = materials_of(painter);
    const Rect frame = editor->camera.frame;
    Canvas *canvas = painter->canvas;
    backdrop_draw(painter, document->rows);
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++) {
        for (screen.col = 0; screen.col < frame.cols; screen.col++) {
            const Spot spot = camera_to_map(&editor->camera, screen);
            const Tile tile = tile_at(document, spot.col, spot.row);
            if (!document_holds(document, spot))
                canvas_put(canvas, screen, (spot.col + spot.row) % 2 ? ' ' : '.',
                           canvas_pen(canvas, INK_FAINT, PAPER_PAGE));
            else if (tile_has(tile, TRAIT_WALL))
                canvas_put(canvas, screen, *document_cell(document, spot),
                           materials_pen(&materials, tile, wall_part(document, spot)));
            else if (tile != TILE_AIR)
                canvas_mark(canvas, screen, *document_cell(document, spot),
                            ink_of(*document_cell(document, spot)));
        }
    }
}

static void highlight(const Editor *editor, Canvas *canvas, Spot spot, Paper paper)
{
    const Spot screen = camera_to_screen(&editor->camera, spot);
    if (!rect_holds(editor->camera.frame, screen))
        return;
    canvas_put(canvas, screen, canvas_cell(canvas, screen)->glyph,
               palette_paper(canvas->depth, paper));
}

static void draw_carried(const Editor *editor, const Painter *painter)
{
    const Rect frame = editor->camera.frame;
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++) {
        for (screen.col = 0; screen.col < frame.cols; screen.col++) {
            const Spot spot = camera_to_map(&editor->camera, screen);
            const Spot within = {spot.col - editor->cursor.col, spot.row - editor->cursor.row};
            if (document_holds(&editor->clip, within))
                painter_put(painter, screen, *document_cell(&editor->clip, within), PAPER_CHOSEN,
                            ROLE_THING);
            else if (area_holds(editor->carried_from, spot))
                painter_put(painter, screen, ' ', PAPER_SHADE, ROLE_THING);
        }
    }
}

static bool marks_area(const Editor *editor)
{
    if (editor->tool == TOOL_MOVE_END)
        return things_at(&editor->level, &editor->draft.document, editor->mark, false).zone;
    return editor->tool == TOOL_RECTANGLE || editor->tool == TOOL_SELECT ||
           (editor->tool == TOOL_THING_END && editor->pattern.kind == MARKER_ZONE);
}

static void draw_tool(const Editor *editor, Canvas *canvas)
{
    const Area area = area_between(editor->mark, editor->cursor);
    const bool is_area = marks_area(editor);
    const bool is_line = editor->tool == TOOL_LINE || (editor->tool >= TOOL_THING_END && !is_area);
    const Spot corner = editor->camera.corner;
    const Rect frame = editor->camera.frame;
    for (Line line = line_between(editor->mark, editor->cursor); is_line && line_next(&line);)
        highlight(editor, canvas, line.at, PAPER_CHOSEN);
    for (Spot spot = corner; is_area && spot.row < corner.row + frame.rows; spot.row++)
        for (spot.col = corner.col; spot.col < corner.col + frame.cols; spot.col++)
            if (area_holds(area, spot))
                highlight(editor, canvas, spot, PAPER_CHOSEN);
    highlight(editor, canvas, editor->cursor, PAPER_CHOSEN);
}

/* Marks them all, and returns the one to tell of: under the cursor, or else the first. */
static const Fault *draw_faults(const Editor *editor, Canvas *canvas)
{
    const Fault *told = editor->faults.count ? editor->faults.list : editor->warnings.list;
    for (int i = 0; i < editor->faults.count; i++) {
        Spot spot;
        if (!editor_fault_spot(editor, &editor->faults.list[i], &spot))
            continue;
        highlight(editor, canvas, spot, PAPER_ALARM);
        if (spot_equal(spot, editor->cursor))
            told = &editor->faults.list[i];
    }
    return told;
}

static void draw_status(const Editor *editor, Canvas *canvas)
{
    const Document *document = &editor->draft.document;
    char figures[96];
    const Span name = editor->setup->guest ? document_get(document, "name")
                                           : span_of(path_base(editor->path.text));
    text_printf(figures, sizeof figures, " %d,%d of %dx%d  faults %d%s ", editor->cursor.col + 1,
                editor->cursor.row + 1, document->cols, document->rows, editor->faults.count,
                editor->faults.dropped ? "+" : "");
    canvas_printf(
        canvas, (Spot){0, 0}, canvas->cols, canvas_pen(canvas, INK_TITLE, PAPER_BAR), " %s%s%.*s%s",
        editor->code.text, editor->code.text[0] ? " " : "", (int)name.length, name.at,
        draft_is_changed(&editor->draft) && (!editor->setup->guest || editor->recovery_failed)
            ? " (changed)"
            : "");
    canvas_text(canvas, (Spot){canvas->cols - text_width(figures), 0}, canvas->cols,
                canvas_pen(canvas, INK_TEXT, PAPER_BAR), figures);
}

static void draw_palette(const Editor *editor, Canvas *canvas)
{
    Tile tile = TILE_AIR;
    const bool is_tile = tile_from_symbol(editor->brush, &tile);
    for (int i = 0; i < TILE_WRITTEN_COUNT; i++) {
        const uint32_t symbol = (uint32_t)tile_kinds[i].symbol;
        canvas_put(canvas, (Spot){2 * i + 1, editor_palette_row(editor)},
                   i == TILE_AIR ? '.' : symbol,
                   canvas_pen(canvas, ink_of(symbol),
                              is_tile && i == (int)tile ? PAPER_CHOSEN : PAPER_BAR));
    }
    canvas_printf(canvas, (Spot){2 * TILE_WRITTEN_COUNT + 2, editor_palette_row(editor)},
                  canvas->cols, canvas_pen(canvas, INK_TEXT, PAPER_BAR), "brush: %c %s",
                  (char)editor->brush, is_tile ? tile_kinds[tile].name : "marker (m defines it)");
}

/* Returns the rows that it took: what is too long for one goes on over the list of keys. */
static int draw_news(const Editor *editor, Canvas *canvas, const Fault *fault)
{
    const Thing thing = editor_thing(editor, true);
    Message news = editor->news.text[0] ? editor->news : editor_tool_hint(editor);
    const bool is_fault = !news.text[0] && fault && (editor->faults.count > 0 || !thing.marker);
    if (is_fault)
        news = editor_fault_text(editor, fault);
    else if (!news.text[0] && thing.marker)
        message_set(&news, "%s Enter changes it.", thing_describe(&thing).text);
    return canvas_wrap(
        canvas, (Rect){1, editor_palette_row(editor) + 1, canvas->cols - 1, BOTTOM_ROWS - 1}, false,
        canvas_pen(canvas, is_fault ? INK_HAZARD : INK_GOOD, PAPER_BAR), news.text);
}

static void draw_keys(const Editor *editor, Canvas *canvas, int rows)
{
#define DRAWING "Space paint  x erase  t palette  l line  r rect  f fill  c select  w rows\n"
    static const char *const keys[][2] = {
        {DRAWING "z undo  m form  p play  a arc  g prove  e rate  k pack  s save  q quit  ? help",
         "? help  Space paint  t palette  p play  g prove  m form  s save  q quit"},
        {DRAWING "z undo  m form  p play here  P play to publish  g prove  q quit  ? help",
         "? help  Space paint  t palette  p play  P publish  m form  q quit"}};
    canvas_wrap(canvas, (Rect){1, canvas->rows - rows, canvas->cols - 1, rows}, false,
                canvas_pen(canvas, INK_FAINT, PAPER_BAR),
                keys[editor->setup->guest != NULL][canvas->cols < 80 || rows < 2]);
}

void editor_draw(const Scene *scene, Canvas *canvas)
{
    const Editor *editor = (const Editor *)scene;
    Look look = scene->stack->display.look;
    look.unicode = false;
    look.detail =
        look.depth < DEPTH_256 ? DETAIL_PLAIN : look.detail; /* dots would pass for tiles */
    const Painter painter = {.canvas = canvas,
                             .camera = &editor->camera,
                             .theme = &editor->theme,
                             .look = look,
                             .hour = editor->level.first_hour};
    canvas_fill(canvas, canvas_rect(canvas), ' ', canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    draw_grid(editor, &painter);
    editor_draw_things(editor, &painter);
    if (editor->shows_reach)
        editor_draw_reach(editor, &painter);
    editor_draw_solver(editor, &painter);
    const Fault *fault = draw_faults(editor, canvas);
    if (editor->tool == TOOL_CARRY)
        draw_carried(editor, &painter);
    draw_tool(editor, canvas);
    draw_status(editor, canvas);
    draw_palette(editor, canvas);
    draw_keys(editor, canvas, BOTTOM_ROWS - 1 - max_int(1, draw_news(editor, canvas, fault)));
}
