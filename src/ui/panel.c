#include "ui/panel.h"

#include "base/span.h"
#include "view/canvas/bars.h"

enum { MARGIN = 2, POINTER = 2, LEAST_WIDTH = 20, PROSE_WIDTH = 52, PAGE_WIDTH = 76 };

Rect panel_draw_box(Canvas *canvas, Rect box, const char *title)
{
    /* The level and the upright sides, and then the corners in reading order. */
    static const uint32_t strokes[2][6] = {{'-', '|', '.', '.', '\'', '\''},
                                           {0x2500, 0x2502, 0x256D, 0x256E, 0x2570, 0x256F}};
    const uint32_t *stroke = strokes[canvas->unicode];
    const Pen frame = canvas_pen(canvas, INK_FRAME, PAPER_BAR);
    const int right = box.col + box.cols - 1;
    const int bottom = box.row + box.rows - 1;
    canvas_fill(canvas, box, stroke[0], frame);
    canvas_fill(canvas, (Rect){box.col, box.row + 1, box.cols, box.rows - 2}, stroke[1], frame);
    canvas_fill(canvas, (Rect){box.col + 1, box.row + 1, box.cols - 2, box.rows - 2}, ' ', frame);
    for (int i = 0; i < 4; i++)
        canvas_put(canvas, (Spot){i % 2 ? right : box.col, i / 2 ? bottom : box.row}, stroke[2 + i],
                   frame);
    if (*title)
        canvas_printf(canvas, (Spot){box.col + MARGIN, box.row}, box.cols - 2 * MARGIN,
                      canvas_pen(canvas, INK_TITLE, PAPER_BAR), " %s ", title);
    return (Rect){box.col + MARGIN, box.row + 1, box.cols - 2 * MARGIN, box.rows - 2};
}

static int value_width(const MenuItem *item)
{
    return text_width(item->value) + (item->adjustable ? 4 : 0);
}

static int natural_width(const Panel *panel)
{
    const int widest = panel->wide ? PAGE_WIDTH : PROSE_WIDTH;
    int width = max_int(LEAST_WIDTH, text_width(panel->title) + 2);
    for (Lines lines = lines_of(span_of_buffer(&panel->text)); lines_next(&lines);)
        width = max_int(width, min_int(span_width(lines.line), widest));
    width += panel->emblem ? MARGIN + EMBLEM_COLS : 0;
    for (int i = 0; i < panel->count; i++) {
        const MenuItem *item = &panel->items[i];
        width = max_int(width, POINTER + text_width(item->label) + 2 + value_width(item));
    }
    return width;
}

static int column_beside(Rect box, Spot spot, int cols)
{
    if (!rect_holds(box, spot))
        return box.col;
    if (spot.col + 2 + box.cols <= cols)
        return min_int(spot.col + 4, cols - box.cols);
    return spot.col - 1 >= box.cols ? max_int(0, spot.col - 3 - box.cols) : box.col;
}

void panel_layout(Panel *panel, Rect room, Spot keep_clear)
{
    const int width = min_int(natural_width(panel), room.cols - 2 * MARGIN);
    const int most_rows = room.rows - (room.rows > 16 ? 4 : 2);
    const int text_rows =
        max_int(panel->emblem ? EMBLEM_ROWS : 0, canvas_wrap(NULL, (Rect){0, 0, width, 0}, false,
                                                             (Pen){0}, buffer_text(&panel->text)));
    const int prose_rows = min_int(text_rows + (text_rows > 0 && panel->count > 0),
                                   most_rows - min_int(panel->count, 3));
    const int list_rows = min_int(panel->count, most_rows - prose_rows);

    Rect box = {0, 0, width + 2 * MARGIN, prose_rows + list_rows + 2};
    box.col = room.col + (room.cols - box.cols) / 2;
    box.row = room.row + (room.rows - box.rows) / 2;
    box.col = column_beside(box, keep_clear, room.col + room.cols);
    panel->box = box;
    panel->text_rows = text_rows;
    panel->prose = (Rect){box.col + MARGIN, box.row + 1, width, prose_rows};
    panel->list = (Rect){box.col + MARGIN, box.row + 1 + prose_rows, width, list_rows};

    if (panel->count > 0)
        panel->first_shown = clamp_int(panel->first_shown, panel->chosen - list_rows + 1,
                                       panel->chosen - (list_rows > 1));
    panel->first_shown = clamp_int(
        panel->first_shown, 0, panel->count ? panel->count - list_rows : text_rows - prose_rows);
}

static void draw_item(Canvas *canvas, const MenuItem *item, Rect row, bool chosen)
{
    const bool heading = item->id == MENU_HEADING;
    const Pen pen = chosen ? canvas_pen(canvas, INK_TEXT, PAPER_CHOSEN)
                           : canvas_pen(canvas, heading ? INK_GOOD : INK_TEXT, PAPER_BAR);
    const int end = row.col + row.cols;
    canvas_fill(canvas, row, ' ', pen);
    const int after = canvas_printf(canvas, (Spot){row.col, row.row}, row.cols, pen, "%s%s",
                                    heading  ? ""
                                    : chosen ? "> "
                                             : "  ",
                                    item->label);
    const Spot at = {max_int(after + 1, end - 1 - value_width(item)), row.row};
    canvas_printf(canvas, at, end - at.col, chosen ? pen : canvas_pen(canvas, INK_GHOST, PAPER_BAR),
                  item->adjustable ? "< %s >" : "%s", item->value);
}

static void mark_more(Canvas *canvas, Rect rect, int first_shown, int count)
{
    const int col = rect.col + rect.cols + 1;
    if (first_shown > 0)
        canvas_mark(canvas, (Spot){col, rect.row}, '^', INK_TITLE);
    if (first_shown + rect.rows < count)
        canvas_mark(canvas, (Spot){col, rect.row + rect.rows - 1}, 'v', INK_TITLE);
}

void panel_draw(const Panel *panel, Canvas *canvas)
{
    const Rect list = panel->list;
    const bool is_page = panel->count == 0;
    panel_draw_box(canvas, panel->box, panel->title);
    canvas_wrap_from(canvas, panel->prose, is_page ? panel->first_shown : 0, false,
                     canvas_pen(canvas, INK_TEXT, PAPER_BAR), buffer_text(&panel->text));
    if (panel->emblem && panel->prose.cols == natural_width(panel) &&
        panel->prose.rows >= EMBLEM_ROWS)
        canvas_wrap(canvas,
                    (Rect){panel->prose.col + panel->prose.cols - EMBLEM_COLS, panel->prose.row,
                           EMBLEM_COLS, EMBLEM_ROWS},
                    false, canvas_pen(canvas, panel->emblem_ink, PAPER_BAR), panel->emblem);
    for (int i = 0; i < list.rows; i++)
        draw_item(canvas, &panel->items[panel->first_shown + i],
                  (Rect){list.col, list.row + i, list.cols, 1},
                  panel->first_shown + i == panel->chosen);
    mark_more(canvas, is_page ? panel->prose : list, panel->first_shown,
              is_page ? panel->text_rows : panel->count);
    if (!is_page && panel->items[panel->chosen].help && canvas->rows > 16)
        bars_draw_caption(canvas, INK_TEXT, panel->items[panel->chosen].help);
}
