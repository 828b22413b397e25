#include "ui/plot.h"

#include "view/line.h"

enum { LABEL_COLS = 6, COLS_PER_MARK = 8, ROWS_PER_MARK = 3 };

typedef struct {
    float low, high;
    int cells;
} Scale;

static int place_on(Scale scale, float value)
{
    return floor_int((value - scale.low) / (scale.high - scale.low) * (float)(scale.cells - 1) +
                     0.5);
}

/* 1, 2 or 5 times a power of ten, with at least that many cells between marks. */
static int mark_step(Scale scale, int cells_per_mark)
{
    static const int firsts[] = {1, 2, 5};
    const float least = (scale.high - scale.low) * (float)cells_per_mark / (float)scale.cells;
    for (int power = 1;; power *= 10)
        for (int i = 0; i < COUNT_OF(firsts); i++)
            if ((float)(firsts[i] * power) >= least)
                return firsts[i] * power;
}

static void draw_axes(Canvas *canvas, Spot origin, Scale across, Scale up)
{
    const Pen pen = canvas_pen(canvas, INK_FAINT, PAPER_PAGE);
    canvas_fill(canvas, (Rect){origin.col - 1, origin.row - up.cells + 1, 1, up.cells}, '|', pen);
    canvas_fill(canvas, (Rect){origin.col - 1, origin.row + 1, across.cells + 1, 1}, '-', pen);
    const int rise = mark_step(up, ROWS_PER_MARK);
    for (int value = (int)up.low / rise * rise; value <= (int)up.high; value += rise)
        canvas_printf(canvas,
                      (Spot){origin.col - LABEL_COLS, origin.row - place_on(up, (float)value)},
                      LABEL_COLS, pen, "%*d+", LABEL_COLS - 1, value);
    const int run = mark_step(across, COLS_PER_MARK);
    for (int value = (int)across.low / run * run; value <= (int)across.high; value += run) {
        const int col = origin.col + place_on(across, (float)value);
        canvas_put(canvas, (Spot){col, origin.row + 1}, '+', pen);
        if (col + 4 <= origin.col + across.cells)
            canvas_printf(canvas, (Spot){col, origin.row + 2}, COLS_PER_MARK, pen, "%d", value);
    }
}

void plot_draw(Canvas *canvas, Rect rect, const Curve *curves, int count, const char *x_label,
               const char *y_label)
{
    const Spot origin = {rect.col + LABEL_COLS, rect.row + rect.rows - 4};
    const Pen pen = canvas_pen(canvas, INK_FAINT, PAPER_PAGE);
    Scale across = {0, 1, max_int(2, rect.cols - LABEL_COLS - 1)};
    Scale up = {0, 1, max_int(2, rect.rows - 4)};
    for (const Curve *curve = curves; curve < curves + count; curve++) {
        for (const Vec *point = curve->points; point < curve->points + curve->count; point++) {
            across = (Scale){min_float(across.low, point->x), max_float(across.high, point->x),
                             across.cells};
            up = (Scale){min_float(up.low, point->y), max_float(up.high, point->y), up.cells};
        }
    }
    draw_axes(canvas, origin, across, up);
    canvas_text(canvas, (Spot){rect.col + 1, rect.row}, rect.cols, pen, y_label);
    canvas_text(canvas, (Spot){rect.col + rect.cols - 1 - text_width(x_label), origin.row + 3},
                rect.cols, pen, x_label);

    for (const Curve *curve = curves; curve < curves + count; curve++) {
        Spot last = origin;
        for (int i = 0; i < curve->count; i++) {
            const Spot spot = {origin.col + place_on(across, curve->points[i].x),
                               origin.row - place_on(up, curve->points[i].y)};
            for (Line line = line_between(i ? last : spot, spot); line_next(&line);)
                canvas_mark(canvas, line.at, curve->glyph, curve->ink);
            last = spot;
        }
    }
}
