#include "view/backdrop.h"

#include <stdlib.h>

/* The distance moves one column for this many of the map's. */
enum { PARALLAX = 4, COLUMNS_PER_STAR = 3 };

/* Heights are thousandths of the frame. */
typedef struct {
    int rising, hanging;
} Skyline;

static int zigzag(int x, int period, int height)
{
    return abs(wrap_int(x, period) * 2 - period) * height / period;
}

static int rolling(int x, int period, int height)
{
    const int t = zigzag(x, period, 100);
    return t * t * (300 - 2 * t) / 100 * height / 10000;
}

static Skyline skyline_at(Theme theme, int x)
{
    const int bay = wrap_int(x, 26);
    const int block = floor_int(x / 7.0);
    switch (theme) {
    case THEME_CAVERN:
        return (Skyline){zigzag(x, 23, 340) + zigzag(x, 59, 180),
                         zigzag(x + 9, 17, 260) + zigzag(x, 43, 160)};
    case THEME_MUSEUM:
        return (Skyline){bay < 4 ? 1000 : 120, 80 + 2 * (bay - 15) * (bay - 14)};
    case THEME_GLACIER:
        return (Skyline){140 + zigzag(x, 47, 440) + zigzag(x + 7, 113, 240), 0};
    case THEME_FORGE:
        return (Skyline){220 + (int)(look_noise(block, 1) % 300) +
                             (look_noise(block, 2) % 3 == 0 && wrap_int(x, 7) < 2 ? 260 : 0),
                         0};
    default:
        return (Skyline){200 + rolling(x, 53, 180) + rolling(x + 11, 131, 140), 0};
    }
}

static void shade(Canvas *canvas, int col, int first_row, int end_row)
{
    for (int row = first_row; row < end_row; row++)
        canvas_cell(canvas, (Spot){col, row})->pen.paper = PAPER_FAR;
}

static void draw_distance(Canvas *canvas, Rect frame, int col, int x, Theme theme)
{
    const Skyline skyline = skyline_at(theme, x);
    const int top = skyline.hanging * frame.rows / 1000;
    const int bottom = frame.rows - skyline.rising * frame.rows / 1000;
    shade(canvas, col, frame.row, frame.row + min_int(top, frame.rows));
    shade(canvas, col, frame.row + max_int(bottom, 0), frame.row + frame.rows);

    const uint32_t noise = look_noise(x, (int)theme);
    const int row = (int)(noise / 8 % (uint32_t)(2 * frame.rows));
    if (noise % COLUMNS_PER_STAR == 0 && row >= top && row < bottom)
        canvas_cell(canvas, (Spot){col, frame.row + row})->glyph = '.';
}

void backdrop_draw(Canvas *canvas, const Camera *camera, Look look)
{
    const Rect frame = camera->frame;
    canvas->theme = look.theme;
    canvas->scroll = camera->corner.col;
    canvas->few_colours = !look.effects;
    /* The sky's first two bands take a quarter each, and its last the rest. */
    for (int band = 0, top = 0; top < frame.rows; band++) {
        const int end = look.effects && band < 2 ? ((band + 1) * frame.rows + 3) / 4 : frame.rows;
        canvas_fill(canvas, (Rect){frame.col, frame.row + top, frame.cols, end - top}, ' ',
                    pen_of(INK_BACKDROP, (Paper)(PAPER_SKY + band)));
        top = end;
    }
    const int shift = floor_int((double)camera->corner.col / PARALLAX);
    for (int col = 0; look.effects && col < frame.cols; col++)
        draw_distance(canvas, frame, frame.col + col, col + shift, look.theme);
}
