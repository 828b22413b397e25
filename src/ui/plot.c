#include "ui/plot.h"

#include "core/line.h"
#include "view/canvas/dots.h"

enum {
    LABEL_COLS = 6,
    COLS_PER_MARK = 8,
    ROWS_PER_MARK = 2,
    COLS_PER_TAG = 13,
    COLS_PER_DASH = 5,
    LEGEND_GAP = 2
};

typedef struct {
    float low, high;
    int cells;
} Scale;

/* Where a plot's curves go. */
typedef struct {
    Canvas *canvas;
    Rect rect;
    Spot origin; /* the bottom left cell */
    Scale across, up;
} Axes;

/* In cells from the origin's middle. */
static float place_on(Scale scale, float value)
{
    return (value - scale.low) / (scale.high - scale.low) * (float)(scale.cells - 1);
}

static float value_on(Scale scale, float place)
{
    return scale.low + place * (scale.high - scale.low) / (float)(scale.cells - 1);
}

static Spot cell_at(const Axes *axes, Vec point)
{
    return (Spot){axes->origin.col + floor_int(place_on(axes->across, point.x) + 0.5),
                  axes->origin.row - floor_int(place_on(axes->up, point.y) + 0.5)};
}

static void widen(Scale *scale, float value)
{
    *scale = (Scale){min_float(scale->low, value), max_float(scale->high, value), scale->cells};
}

static Axes axes_of(const Plot *plot, Rect rect, int legend_rows)
{
    Axes axes = {.rect = rect,
                 .origin = {rect.col + LABEL_COLS, rect.row + rect.rows - 3},
                 .across = {0, 1, max_int(2, rect.cols - LABEL_COLS - 1)},
                 .up = {0, 1, max_int(2, rect.rows - 3 - legend_rows)}};
    for (const Curve *curve = plot->curves; curve < plot->curves + plot->count; curve++) {
        for (const Vec *point = curve->points; point < curve->points + curve->count; point++) {
            widen(&axes.across, point->x);
            widen(&axes.up, point->y);
        }
    }
    widen(&axes.across, plot->stretch.from);
    widen(&axes.across, plot->stretch.to);
    widen(&axes.up, plot->level.from);
    return axes;
}

float plot_x_at(const Plot *plot, Rect rect, int col)
{
    const Axes axes = axes_of(plot, rect, 0);
    return value_on(axes.across, (float)(col - axes.origin.col));
}

/* Between its points, and held at its ends. */
static float y_at(const Curve *curve, float x)
{
    int next = 0;
    while (next < curve->count - 1 && curve->points[next].x < x)
        next++;
    const Vec to = curve->points[next];
    const Vec from = curve->points[max_int(0, next - 1)];
    return x >= to.x || to.x == from.x ? to.y
                                       : to.y + (from.y - to.y) * (to.x - x) / (to.x - from.x);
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

static void draw_axes(const Axes *axes, const Plot *plot)
{
    Canvas *canvas = axes->canvas;
    const Pen pen = canvas_pen(canvas, INK_FAINT, PAPER_PAGE);
    const Spot origin = axes->origin;
    const int label_col = axes->rect.col + axes->rect.cols - 1 - text_width(plot->x_label);
    const int rise = mark_step(axes->up, ROWS_PER_MARK);
    const int run = mark_step(axes->across, COLS_PER_MARK);
    canvas_fill(canvas, (Rect){origin.col - 1, origin.row - axes->up.cells + 1, 1, axes->up.cells},
                '|', pen);
    canvas_fill(canvas, (Rect){origin.col - 1, origin.row + 1, axes->across.cells + 1, 1}, '-',
                pen);
    for (int value = (int)axes->up.low / rise * rise; value <= (int)axes->up.high; value += rise)
        canvas_printf(canvas, (Spot){axes->rect.col, cell_at(axes, (Vec){0, (float)value}).row},
                      LABEL_COLS, pen, "%*d+", LABEL_COLS - 1, value);
    for (int value = (int)axes->across.low / run * run; value <= (int)axes->across.high;
         value += run) {
        const int col = cell_at(axes, (Vec){(float)value, 0}).col;
        canvas_put(canvas, (Spot){col, origin.row + 1}, '+', pen);
        if (col + 5 <= label_col)
            canvas_printf(canvas, (Spot){col, origin.row + 2}, COLS_PER_MARK, pen, "%d", value);
    }
    canvas_text(canvas, (Spot){max_int(axes->rect.col, label_col), origin.row + 2}, axes->rect.cols,
                pen, plot->x_label);
    canvas_text(canvas, (Spot){axes->rect.col + 1, origin.row - axes->up.cells},
                axes->rect.cols - 1, pen, plot->y_label);
}

static void draw_guides(const Axes *axes, const Plot *plot)
{
    Canvas *canvas = axes->canvas;
    const Pen pen = canvas_pen(canvas, INK_WOOD, PAPER_PAGE);
    const Spot left = {axes->origin.col, cell_at(axes, (Vec){0, plot->level.from}).row};
    const int from = cell_at(axes, (Vec){plot->stretch.from, 0}).col;
    const int cols = cell_at(axes, (Vec){plot->stretch.to, 0}).col - from;
    const int floor_row = axes->origin.row + 1;
    for (int col = 0; plot->level.words[0] && col < axes->across.cells; col += COLS_PER_DASH)
        canvas_put(canvas, (Spot){left.col + col, left.row}, '=', pen);
    if (!plot->stretch.words[0])
        return;
    canvas_fill(canvas, (Rect){left.col - 1, floor_row, axes->across.cells + 2, 1}, '#', pen);
    canvas_fill(canvas, (Rect){from, floor_row, cols, 1}, ' ', pen);
    canvas_text(canvas,
                (Spot){from + max_int(0, cols - text_width(plot->stretch.words)) / 2, floor_row},
                axes->across.cells - (from - left.col), pen, plot->stretch.words);
}

/* A column at a time. A shallow line uses the height of its glyph to show where it crosses. */
static void draw_in_ascii(const Axes *axes, const Curve *curve)
{
    const int last = cell_at(axes, curve->points[curve->count - 1]).col - axes->origin.col;
    for (int col = cell_at(axes, curve->points[0]).col - axes->origin.col; col <= last; col++) {
        float rows[3];
        for (int i = 0; i < 3; i++)
            rows[i] = place_on(
                axes->up, y_at(curve, value_on(axes->across, (float)col + (float)(i - 1) / 2)));
        const float slope = rows[2] - rows[0];
        const int middle = floor_int(rows[1] + 0.5);
        const float within = rows[1] - (float)middle;
        const char *shallow = curve->tag ? "_-\"" : "..'";
        const int steep = fabsf(slope) > 2.5F ? '|' : slope > 0 ? '/' : '\\';
        const int glyph = fabsf(slope) > 0.6F ? (curve->tag ? steep : ':')
                                              : shallow[(within > -0.17F) + (within > 0.2F)];
        const int low = min_int(middle, ceil_int(min_float(rows[0], rows[2])));
        const int high = max_int(middle, floor_int(max_float(rows[0], rows[2])));
        for (int row = low; row <= high; row++)
            canvas_mark(axes->canvas, (Spot){axes->origin.col + col, axes->origin.row - row},
                        (uint32_t)glyph, curve->ink);
    }
}

static Spot dot_at(const Axes *axes, Vec point)
{
    return (Spot){floor_int(((float)axes->origin.col + 0.5F + place_on(axes->across, point.x)) *
                            (float)DOTS_ACROSS),
                  floor_int(((float)axes->origin.row + 0.5F - place_on(axes->up, point.y)) *
                            (float)DOTS_DOWN)};
}

static void draw_in_braille(const Axes *axes, const Curve *curve)
{
    for (int i = 1; i < curve->count; i++) {
        Line line =
            line_between(dot_at(axes, curve->points[i - 1]), dot_at(axes, curve->points[i]));
        while (line_next(&line)) {
            const Spot cell = dot_cell(line.at);
            if (rect_holds(axes->rect, cell) && (curve->tag || line.at.col % 2))
                canvas_mark(axes->canvas, cell,
                            dot_added(canvas_cell(axes->canvas, cell)->glyph, line.at), curve->ink);
        }
    }
}

static bool is_free(const Axes *axes, Spot start, int cols)
{
    for (Spot cell = start; cell.col < start.col + cols; cell.col++)
        if (!rect_holds(axes->rect, cell) || cell.col < axes->origin.col ||
            !strchr(" =", (int)min_int((int)canvas_cell(axes->canvas, cell)->glyph, '~')))
            return false;
    return true;
}

/* On that row, as near to that column as there is room; or not at all. */
static void draw_label(const Axes *axes, Spot near, int most_cols_away, Ink ink, const char *words)
{
    const int cols = text_width(words) + 2;
    for (int step = 0; words[0] && step <= 2 * (most_cols_away + cols / 2); step++) {
        const Spot start = {near.col - cols / 2 + zigzag(step), near.row};
        if (is_free(axes, start, cols)) {
            canvas_printf(axes->canvas, start, cols, canvas_pen(axes->canvas, ink, PAPER_PAGE),
                          " %s ", words);
            return;
        }
    }
}

static Vec top_of(const Curve *curve)
{
    Vec top = curve->points[0];
    for (int i = 1; i < curve->count; i++)
        top = curve->points[i].y > top.y + 0.0001F ? curve->points[i] : top;
    return top;
}

static void draw_marks(const Axes *axes, const Curve *curve, int number)
{
    const Vec end = curve->points[curve->count - 1];
    const int first = cell_at(axes, curve->points[0]).col - axes->origin.col;
    const int last = cell_at(axes, end).col - axes->origin.col;
    for (int col = first + 4 + number * 5 % COLS_PER_TAG; curve->tag && col < last - 1;
         col += COLS_PER_TAG) {
        const float x = value_on(axes->across, (float)col);
        canvas_mark(axes->canvas, cell_at(axes, (Vec){x, y_at(curve, x)}), (uint32_t)curve->tag,
                    curve->ink);
    }
    if (curve->has_ends) {
        canvas_mark(axes->canvas, cell_at(axes, top_of(curve)), '^', curve->ink);
        canvas_mark(axes->canvas, cell_at(axes, end), 'v', curve->ink);
    }
}

static void draw_labels(const Axes *axes, const Plot *plot)
{
    const Curve *front = plot->curves;
    const Vec end = front->points[front->count - 1];
    const Spot top = cell_at(axes, top_of(front));
    char words[32];
    if (front->has_ends) {
        text_printf(words, sizeof words, "apex %.4g", top_of(front).y);
        draw_label(axes, (Spot){top.col, top.row - 1}, 6, front->ink, words);
        text_printf(words, sizeof words, "lands at %.4g", end.x);
        draw_label(axes, cell_at(axes, end), 3, front->ink, words);
    }
    draw_label(axes, cell_at(axes, (Vec){axes->across.high, plot->level.from}), axes->across.cells,
               INK_WOOD, plot->level.words);
}

/* Returns the rows that it takes. */
static int draw_legend(const Plot *plot, Canvas *canvas, Rect rect)
{
    Spot at = {1, 0};
    if (plot->cursor_name[0])
        at.col =
            canvas_printf(canvas, (Spot){rect.col + 1, rect.row}, rect.cols - 1,
                          canvas_pen(canvas, INK_TEXT, PAPER_PAGE), "%s: ", plot->cursor_name) -
            rect.col;
    for (const Curve *curve = plot->curves; curve < plot->curves + plot->count; curve++) {
        char value[16] = "";
        char words[64];
        if (plot->cursor_name[0])
            text_printf(value, sizeof value, " %-5.2f", y_at(curve, plot->cursor));
        text_printf(words, sizeof words, "%c%c%c %s%s", curve->tag ? '-' : '.',
                    curve->tag ? curve->tag : '.', curve->tag ? '-' : '.', curve->name, value);
        if (at.col > 1 && at.col + text_width(words) > rect.cols)
            at = (Spot){1, at.row + 1};
        if (at.row > rect.rows / 4)
            return at.row;
        canvas_text(canvas, (Spot){rect.col + at.col, rect.row + at.row}, rect.cols - at.col,
                    canvas_pen(canvas, curve->ink, PAPER_PAGE), words);
        at.col += text_width(words) + LEGEND_GAP;
    }
    return at.row + 1;
}

static void draw_cursor(const Axes *axes, const Plot *plot)
{
    const Spot cell = cell_at(axes, (Vec){plot->cursor, y_at(plot->curves, plot->cursor)});
    for (Spot at = {cell.col, axes->origin.row}; at.row > axes->origin.row - axes->up.cells;
         at.row--)
        if (rect_holds(axes->rect, at) && canvas_cell(axes->canvas, at)->glyph == ' ')
            canvas_mark(axes->canvas, at, '|', INK_FRAME);
    if (rect_holds(axes->rect, cell))
        canvas_put(axes->canvas, cell, canvas_cell(axes->canvas, cell)->glyph,
                   palette_paper(axes->canvas->depth, PAPER_CHOSEN));
}

void plot_draw(const Plot *plot, Canvas *canvas, Rect rect)
{
    Axes axes = axes_of(plot, rect, draw_legend(plot, canvas, rect));
    axes.canvas = canvas;
    draw_axes(&axes, plot);
    draw_guides(&axes, plot);
    for (int i = plot->count - 1; i >= 0; i--)
        (canvas->unicode ? draw_in_braille : draw_in_ascii)(&axes, &plot->curves[i]);
    for (int i = plot->count - 1; i >= 0; i--)
        draw_marks(&axes, &plot->curves[i], i);
    draw_labels(&axes, plot);
    if (plot->cursor_name[0])
        draw_cursor(&axes, plot);
}
