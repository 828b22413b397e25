#include "view/world/figure.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "view/world/sprite.h"

/* Returns how many of the outline's edges cross that height, and puts where they do in order. */
static int crossings_of(const Vec *corners, int count, float y, float *crossings)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        const Vec a = corners[i];
        const Vec b = corners[i + 1 < count ? i + 1 : 0];
        if ((a.y <= y) == (b.y <= y))
            continue;
        const float x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        int place = found++;
        for (; place > 0 && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1];
        crossings[place] = x;
    }
    return found;
}

static void scan_shape(const Polygon *shape, float moved, FigurePlace place, RunPainter *paint,
                       void *context)
{
    const Rect bounds = place.bounds;
    Vec corners[MAX_CORNERS] = {0};
    float top = (float)(bounds.row + bounds.rows);
    float bottom = 0;
    for (int i = 0; i < shape->corner_count; i++) {
        const Vec at = vec_add(vec_scale(shape->corners[0][i], 1 - moved),
                               vec_scale(shape->corners[1][i], moved));
        corners[i] = vec_add(place.origin, (Vec){at.x * place.scale.x, at.y * place.scale.y});
        top = min_float(top, corners[i].y);
        bottom = max_float(bottom, corners[i].y);
    }
    const Spot middle = {floor_int((corners[0].x + corners[shape->corner_count / 2].x) / 2),
                         floor_int((top + bottom) / 2)};
    if (shape->is_detail && rect_holds(bounds, middle))
        paint(context, shape, middle.row, middle.col, middle.col + 1);
    for (int row = max_int(bounds.row, floor_int(top));
         row < min_int(bounds.row + bounds.rows, ceil_int(bottom)); row++) {
        float crossings[MAX_CORNERS];
        const int count = crossings_of(corners, shape->corner_count, (float)row + 0.5F, crossings);
        for (int i = 0; i + 1 < count; i += 2)
            paint(context, shape, row, max_int(bounds.col, floor_int(crossings[i] + 0.5F)),
                  min_int(bounds.col + bounds.cols, floor_int(crossings[i + 1] + 0.5F)));
    }
}

void figure_scan(const Figure *figure, FigurePlace place, RunPainter *paint, void *context)
{
    const float turn = figure->cycle_ticks ? (float)wrap_int(place.clock, figure->cycle_ticks) /
                                                 (float)figure->cycle_ticks
                                           : 0;
    for (int i = 0; i < figure->shape_count; i++)
        scan_shape(&shipped_art()->shapes[figure->first_shape + i], (1 - trig_cos(360 * turn)) / 2,
                   place, paint, context);
}

static void paint_cells(void *canvas, const Polygon *shape, int row, int first_col, int end_col)
{
    const ColourDepth depth = ((Canvas *)canvas)->depth;
    Pen pen = sprite_pen(&shipped_art()->colours[shape->colour], depth);
    /* A blank that is not reversed would be a hole. */
    const uint32_t glyph =
        depth == DEPTH_NONE && shape->glyph == ' ' && !(pen.style & STYLE_REVERSE)
            ? '#'
            : (uint32_t)shape->glyph;
    for (int col = first_col; col < end_col; col++)
        canvas_set(canvas, (Spot){col, row}, glyph, pen, ROLE_AIR);
}

static void clear_round(void *painter, const Polygon *shape, int row, int first_col, int end_col)
{
    for (int col = first_col - 1; first_col < end_col && col <= end_col; col++)
        painter_put(painter, (Spot){col, row}, ' ', PAPER_PAGE, ROLE_AIR);
    (void)shape;
}

void figure_draw(const Painter *painter, const Figure *figure, Vec origin, float cols, int clock)
{
    const float scale = cols / FIGURE_UNITS;
    const FigurePlace place = {
        origin, {scale, scale * CELL_WIDTH / CELL_HEIGHT}, painter->camera->frame, clock};
    Painter eraser = *painter;
    if (painter->look.depth == DEPTH_NONE) /* where only a gap can part it from what is behind */
        figure_scan(figure, place, clear_round, &eraser);
    figure_scan(figure, place, paint_cells, painter->canvas);
}

enum { DOTTED_COLS = 14 };

typedef struct {
    Rect bounds;
    bool *cells;
} Mask;

static bool *mask_cell(const Mask *mask, int col, int row)
{
    return &mask->cells[(row - mask->bounds.row) * mask->bounds.cols + col - mask->bounds.col];
}

static void fill_mask(void *mask, const Polygon *shape, int row, int first_col, int end_col)
{
    for (int col = first_col; col < end_col; col++)
        *mask_cell(mask, col, row) = true;
    (void)shape;
}

static uint32_t stroke_at(const Mask *mask, bool is_dotted, int col, int row)
{
    /* By which sides are bare: 1 for the top, 2 the bottom, 4 the left and 8 the right. */
    static const char strokes[] = " -_-(/\\()\\/)|'\',";
    static const char dots[] = " .'...'...'...'.";
    const int bare = !*mask_cell(mask, col, row - 1) + 2 * !*mask_cell(mask, col, row + 1) +
                     4 * !*mask_cell(mask, col - 1, row) + 8 * !*mask_cell(mask, col + 1, row);
    return (uint32_t)(is_dotted ? dots : strokes)[bare];
}

void figure_outline(const Painter *painter, const Figure *figure, FigurePlace place, Tint tint)
{
    const Rect frame = painter->camera->frame;
    place.bounds = (Rect){-1, -1, frame.cols + 2, frame.rows + 2};
    Mask mask = {place.bounds, memory_zeroed((size_t)place.bounds.cols * (size_t)place.bounds.rows,
                                             sizeof(bool))};
    figure_scan(figure, place, fill_mask, &mask);
    for (int row = 0; row < frame.rows; row++) {
        for (int col = 0; col < frame.cols; col++) {
            const Spot cell = {frame.col + col, frame.row + row};
            if (!*mask_cell(&mask, col, row))
                continue;
            /* With no colour to make them faint, strokes near the hero would be taken for a rope.
             */
            const bool is_dotted =
                painter->look.depth == DEPTH_NONE &&
                abs(cell.col - painter->foci[0].col) < DOTTED_COLS * painter->camera->zoom;
            canvas_set(painter->canvas, cell, ' ', canvas_cell(painter->canvas, cell)->pen,
                       ROLE_AIR);
            painter_decorate(painter, cell, stroke_at(&mask, is_dotted, col, row), tint);
        }
    }
    free(mask.cells);
}
