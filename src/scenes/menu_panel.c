#include "scenes/menu_panel.h"

enum { MARGIN = 2, POINTER = 2, LEAST_WIDTH = 20, PROSE_WIDTH = 52, PAGE_WIDTH = 76 };

Rect menu_panel_box(Canvas *canvas, Rect box, const char *title)
{
    const Pen frame = pen_of(INK_FAINT, PAPER_BAR);
    const int right = box.col + box.cols - 1;
    const int bottom = box.row + box.rows - 1;
    canvas_fill(canvas, box, '-', frame);
    canvas_fill(canvas, (Rect){box.col, box.row + 1, box.cols, box.rows - 2}, '|', frame);
    canvas_fill(canvas, (Rect){box.col + 1, box.row + 1, box.cols - 2, box.rows - 2}, ' ', frame);
    for (int i = 0; i < 4; i++)
        canvas_put(canvas, (Spot){i % 2 ? right : box.col, i / 2 ? bottom : box.row},
                   i / 2 ? '\'' : '.', frame);
    if (*title)
        canvas_printf(canvas, (Spot){box.col + MARGIN, box.row}, box.cols - 2 * MARGIN,
                      pen_of(INK_TITLE, PAPER_BAR), " %s ", title);
    return (Rect){box.col + MARGIN, box.row + 1, box.cols - 2 * MARGIN, box.rows - 2};
}

static int value_width(const MenuItem *item)
{
    return text_width(item->value) + (item->adjustable ? 4 : 0);
}

static int natural_width(const Menu *menu)
{
    const int widest = menu->kind->build ? PROSE_WIDTH : PAGE_WIDTH;
    int width = max_int(LEAST_WIDTH, text_width(menu->title) + 2);
    for (Lines lines = lines_of(span_of_buffer(&menu->text)); lines_next(&lines);)
        width = max_int(width, min_int((int)lines.line.length, widest));
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        width = max_int(width, POINTER + text_width(item->label) + 2 + value_width(item));
    }
    return width;
}

/* A panel stands aside, if it can, rather than hide the player. */
static int column_for(const Canvas *canvas, Rect box)
{
    for (Spot spot = {box.col, box.row}; spot.row < box.row + box.rows; spot.row++) {
        for (spot.col = box.col; spot.col < box.col + box.cols; spot.col++) {
            if (canvas_cell(canvas, spot)->glyph != '@')
                continue;
            if (spot.col + 2 + box.cols <= canvas->cols)
                return min_int(spot.col + 4, canvas->cols - box.cols);
            if (spot.col - 1 >= box.cols)
                return max_int(0, spot.col - 3 - box.cols);
        }
    }
    return box.col;
}

static void draw_item(Canvas *canvas, const MenuItem *item, Rect row, bool chosen)
{
    const bool heading = item->id == MENU_HEADING;
    const Pen pen =
        chosen ? pen_of(INK_TEXT, PAPER_CHOSEN) : pen_of(heading ? INK_GOOD : INK_TEXT, PAPER_BAR);
    const int end = row.col + row.cols;
    canvas_fill(canvas, row, ' ', pen);
    const int after = canvas_printf(canvas, (Spot){row.col, row.row}, row.cols, pen, "%s%s",
                                    heading  ? ""
                                    : chosen ? "> "
                                             : "  ",
                                    item->label);
    const Spot at = {max_int(after + 1, end - 1 - value_width(item)), row.row};
    canvas_printf(canvas, at, end - at.col, chosen ? pen : pen_of(INK_GHOST, PAPER_BAR),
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

static void draw_list(Menu *menu, Canvas *canvas)
{
    const Rect list = menu->list;
    menu->first_shown =
        clamp_int(menu->first_shown, menu->chosen - list.rows + 1, menu->chosen - (list.rows > 1));
    menu->first_shown = clamp_int(menu->first_shown, 0, menu->count - list.rows);
    for (int i = 0; i < list.rows; i++) {
        const int index = menu->first_shown + i;
        draw_item(canvas, &menu->items[index], (Rect){list.col, list.row + i, list.cols, 1},
                  index == menu->chosen);
    }
    mark_more(canvas, list, menu->first_shown, menu->count);
}

static void draw_page(Menu *menu, Canvas *canvas, Rect page, int rows)
{
    menu->first_shown = clamp_int(menu->first_shown, 0, rows - page.rows);
    canvas_wrap_from(canvas, page, menu->first_shown, false, pen_of(INK_TEXT, PAPER_BAR),
                     buffer_text(&menu->text));
    mark_more(canvas, page, menu->first_shown, rows);
}

void menu_panel_draw(Menu *menu, Canvas *canvas, Rect room)
{
    const Pen pen = pen_of(INK_TEXT, PAPER_BAR);
    const int width = min_int(natural_width(menu), room.cols - 2 * MARGIN);
    const int most_rows = room.rows - (room.rows > 16 ? 4 : 2);
    const int prose =
        canvas_wrap(NULL, (Rect){0, 0, width, 0}, false, pen, buffer_text(&menu->text));
    const int prose_rows =
        min_int(prose + (prose > 0 && menu->count > 0), most_rows - min_int(menu->count, 3));
    const int list_rows = min_int(menu->count, most_rows - prose_rows);

    Rect box = {0, 0, width + 2 * MARGIN, prose_rows + list_rows + 2};
    box.col = room.col + (room.cols - box.cols) / 2;
    box.row = room.row + (room.rows - box.rows) / 2;
    box.col = column_for(canvas, box);
    const Rect inside = menu_panel_box(canvas, box, menu->title);
    if (menu->count == 0) {
        draw_page(menu, canvas, inside, prose);
        return;
    }
    canvas_wrap(canvas, (Rect){inside.col, inside.row, inside.cols, prose_rows}, false, pen,
                buffer_text(&menu->text));
    menu->list = (Rect){inside.col, inside.row + prose_rows, inside.cols, list_rows};
    draw_list(menu, canvas);
    if (menu->items[menu->chosen].help && canvas->rows > 16)
        picture_draw_caption(canvas, INK_TEXT, menu->items[menu->chosen].help);
}
