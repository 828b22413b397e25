#include "view/world/backdrop.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/world/figure.h"
#include "view/world/light.h"

/* A theme's heights are meant for a frame this many tiles high, and shrink in a lower one. */
enum { USUAL_ROWS = 22, PLAIN_SKY = RAMP_END / 4, TWINKLE_TICKS = 150 };
enum { FIGURE_TICKS = 14, FIGURE_SLOWNESS = 2, OWN_COLOUR_PERCENT = 45 };
static const float endless = 1e6F;

/* The backdrop is put together in pixels: one to a cell, or two where there are half blocks. */
typedef struct {
    const Painter *painter;
    int cols, rows; /* of pixels */
    int split;      /* pixels to a cell */
    float horizon;  /* the row of pixels at height 0, for what is infinitely far */
    float scale;    /* rows of pixels to a tile of height */
    float climbed;  /* tiles that the camera is above the map's bottom */
    Colour *sky;    /* for each row */
    Colour *pixels;
} Backdrop;

static int place_in_sky(const Backdrop *backdrop, int row)
{
    const int cell = row / backdrop->split;
    const int last = max_int(1, (int)backdrop->horizon / backdrop->split - 1);
    return min_int(RAMP_END, cell * RAMP_END / last);
}

static void paint_sky(const Backdrop *backdrop)
{
    const Painter *painter = backdrop->painter;
    for (int row = 0; row < backdrop->rows; row++) {
        const int place =
            painter->look.detail == DETAIL_PLAIN ? PLAIN_SKY : place_in_sky(backdrop, row);
        backdrop->sky[row] =
            colour_tinted(COLOUR_DEFAULT, painter_tint(painter, &painter->theme->sky, place));
        for (int col = 0; col < backdrop->cols; col++)
            backdrop->pixels[row * backdrop->cols + col] = backdrop->sky[row];
    }
}

static void paint_sun(const Backdrop *backdrop)
{
    const Painter *painter = backdrop->painter;
    const Theme *theme = painter->theme;
    const float split = (float)backdrop->split;
    const float across = numbers_at_hour(&theme->sun_across, painter->hour) / 100;
    const float row =
        backdrop->horizon - numbers_at_hour(&theme->sun_height, painter->hour) * backdrop->scale;
    Light sun = light_of_theme(painter, &theme->sun,
                               (Vec){floorf(across * (float)backdrop->cols), floorf(row / split)});
    sun.radius *= backdrop->scale / split / (float)painter->camera->zoom;
    const Rect reach =
        light_reach(&sun, (Rect){0, 0, backdrop->cols, backdrop->rows / backdrop->split});
    for (int y = reach.row * backdrop->split; y < (reach.row + reach.rows) * backdrop->split; y++) {
        Colour *pixels = &backdrop->pixels[y * backdrop->cols];
        for (int x = reach.col; x < reach.col + reach.cols; x++)
            pixels[x] = colour_tinted(pixels[x],
                                      light_at(&sun, (float)x + 0.5F, ((float)y + 0.5F) / split));
    }
}

/* `along` is from 0 to 1. */
static float outline_at(const Numbers *outline, EdgeShape edge, float along, float otherwise)
{
    if (outline->count == 0)
        return otherwise;
    const int point = (int)(along * (float)outline->count);
    const float from = outline->values[point];
    const float to = outline->values[point + 1 < outline->count ? point + 1 : 0];
    const float t = along * (float)outline->count - (float)point;
    return from + (to - from) * (edge == EDGE_STEPS   ? 0
                                 : edge == EDGE_SHARP ? t
                                                      : t * t * (3 - 2 * t));
}

/* A layer moves by whole columns, so that its shape never wobbles. */
static int scroll_of(const Backdrop *backdrop, const BackdropLayer *layer)
{
    const Camera *camera = backdrop->painter->camera;
    const double drifted =
        (double)layer->drift * camera->zoom * backdrop->painter->clock / TICKS_PER_SECOND;
    return floor_int(camera->corner.col / (double)layer->distance) - floor_int(drifted);
}

static void trace_outlines(const Backdrop *backdrop, const BackdropLayer *layer, float *bottoms,
                           float *tops)
{
    const int width = (int)(layer->width * (float)backdrop->painter->camera->zoom);
    int x = wrap_int(scroll_of(backdrop, layer), width);
    for (int col = 0; col < backdrop->cols; col++, x = x + 1 < width ? x + 1 : 0) {
        const float along = ((float)x + 0.5F) / (float)width;
        bottoms[col] = outline_at(&layer->bottom, layer->edge, along, -endless);
        tops[col] = outline_at(&layer->top, layer->edge, along, endless);
        if (layer->roughness > 0)
            tops[col] += layer->roughness * (float)(look_noise(x, 7) % 100) / 100;
    }
}

typedef struct {
    const Backdrop *backdrop;
    const BackdropLayer *layer;
} Brush;

/* A figure shows a little of its own colours through the haze, and more of its eye and its beak. */
static void paint_run(void *context, const Polygon *shape, int row, int first_col, int end_col)
{
    const Backdrop *backdrop = ((Brush *)context)->backdrop;
    const BackdropLayer *layer = ((Brush *)context)->layer;
    const ColourDepth depth = backdrop->painter->look.depth;
    const ArtColour *own = &shipped_art()->colours[shape->colour];
    Tint tint = painter_tint(backdrop->painter, &layer->paint, place_in_sky(backdrop, row));
    if (depth == DEPTH_24BIT && shape->is_detail) /* dimly, so that it is not taken for a prize */
        tint = (Tint){own->back[depth], tint.opacity / 3};
    else if (depth == DEPTH_24BIT)
        tint.colour = colour_mix(tint.colour, own->back[depth], OWN_COLOUR_PERCENT);
    const Colour haze = colour_tinted(backdrop->sky[row], tint);
    Colour *pixels = &backdrop->pixels[row * backdrop->cols];
    for (int col = first_col; tint.opacity && col < end_col; col++)
        pixels[col] = layer->is_light ? colour_tinted(pixels[col], tint) : haze;
}

/* It moves in a few steps a second, since each costs as much as a scroll. */
static FigurePlace place_of_figure(const Backdrop *backdrop, const BackdropLayer *layer)
{
    const Painter *painter = backdrop->painter;
    const Theme *theme = painter->theme;
    const float across =
        numbers_at_hour(layer->across.count ? &layer->across : &theme->sun_across, painter->hour) /
        100;
    const float height =
        numbers_at_hour(layer->height.count ? &layer->height : &theme->sun_height, painter->hour);
    const float split = (float)backdrop->split;
    const float scale = layer->size / FIGURE_UNITS * backdrop->scale;
    const Vec origin = {floorf(across * (float)backdrop->cols),
                        floorf((backdrop->horizon - height * backdrop->scale) / split) * split};
    return (FigurePlace){origin,
                         {scale / split, scale / 2},
                         {0, 0, backdrop->cols, backdrop->rows},
                         divide_down(painter->clock, FIGURE_TICKS) * FIGURE_TICKS /
                             FIGURE_SLOWNESS};
}

static void paint_layer(const Backdrop *backdrop, const BackdropLayer *layer)
{
    const Pattern *pattern = &layer->pattern;
    const int zoom = backdrop->painter->camera->zoom;
    const int scroll = scroll_of(backdrop, layer);
    const float horizon =
        backdrop->horizon + floorf(backdrop->climbed / layer->distance * backdrop->scale);
    float bottoms[MAX_SCREEN_COLS];
    float tops[MAX_SCREEN_COLS];
    uint64_t masks[MAX_SCREEN_COLS];
    trace_outlines(backdrop, layer, bottoms, tops);
    for (int col = 0; col < backdrop->cols; col++)
        masks[col] = pattern->rows
                         ? UINT64_C(1) << wrap_int(divide_down(scroll + col, zoom), pattern->cols)
                         : 1;
    for (int row = 0; row < backdrop->rows; row++) {
        const Tint tint =
            painter_tint(backdrop->painter, &layer->paint, place_in_sky(backdrop, row));
        const Colour haze = colour_tinted(backdrop->sky[row], tint);
        Colour *pixels = &backdrop->pixels[row * backdrop->cols];
        float height = (horizon - (float)row - 0.5F) / backdrop->scale;
        if (layer->storey >= 1 && height > 0)
            height = fmodf(height, layer->storey);
        const uint64_t bits = !pattern->rows ? 1
                              : height < (float)pattern->rows
                                  ? pattern->bits[pattern->rows - 1 - max_int(0, floor_int(height))]
                                  : 0;
        for (int col = 0; bits && tint.opacity && col < backdrop->cols; col++)
            if (bits & masks[col] && height >= bottoms[col] && height < tops[col])
                pixels[col] = layer->is_light ? colour_tinted(pixels[col], tint) : haze;
    }
}

static void copy_to_canvas(const Backdrop *backdrop)
{
    const Painter *painter = backdrop->painter;
    const Rect frame = painter->camera->frame;
    for (int row = 0; row < frame.rows; row++) {
        const Colour sky = backdrop->sky[row * backdrop->split];
        const Colour *upper = &backdrop->pixels[row * backdrop->split * frame.cols];
        const Colour *lower = upper + (backdrop->split - 1) * frame.cols;
        for (int col = 0; col < frame.cols; col++) {
            const Cell cell =
                painter->look.depth == DEPTH_16
                    ? cell_of(upper[col] == sky ? ' ' : '.', (Pen){upper[col], sky, 0})
                    : cell_of_halves(upper[col], lower[col]);
            canvas_set(painter->canvas, (Spot){frame.col + col, frame.row + row}, cell.glyph,
                       cell.pen, ROLE_AIR);
        }
    }
}

/* 256 colours make a sky of hard bands, which dots of each brighter one soften into a glow. */
static void dither_sky(const Backdrop *backdrop)
{
    enum { ROWS = 3 };
    static const float least_contrast = 1.6F;
    const Painter *painter = backdrop->painter;
    const Rect frame = painter->camera->frame;
    for (int edge = 1; edge < frame.rows; edge++) {
        const Colour band = backdrop->sky[edge * backdrop->split];
        const Colour above = backdrop->sky[(edge - 1) * backdrop->split];
        if (band == above || colour_contrast(band, above) < least_contrast)
            continue;
        for (int rise = 1; rise <= min_int(ROWS, edge); rise++) {
            const int pixel = (edge - rise) * backdrop->split;
            for (int col = rise / 2; col < frame.cols; col += 1 << (rise - 1))
                if (backdrop->pixels[pixel * frame.cols + col] == backdrop->sky[pixel])
                    painter_decorate(painter, (Spot){frame.col + col, frame.row + edge - rise}, '.',
                                     (Tint){band, OPAQUE});
        }
    }
}

/* A column has one star at most, and it shows only against the bare sky. */
static void draw_stars(const Backdrop *backdrop)
{
    const Painter *painter = backdrop->painter;
    const Rect frame = painter->camera->frame;
    const Scatter *stars = &painter->theme->stars;
    for (int col = 0; col < frame.cols; col++) {
        const uint32_t noise = look_noise(col, 1);
        const int row = (int)(look_noise(col, 2) % RAMP_END) * frame.rows / RAMP_END;
        const int pixel = row * backdrop->split;
        const bool is_dimmed = ((uint32_t)painter->clock + noise) / TWINKLE_TICKS % 8 == 0;
        if (!is_dimmed && backdrop->pixels[pixel * frame.cols + col] == backdrop->sky[pixel])
            painter_decorate(painter, (Spot){frame.col + col, frame.row + row},
                             scatter_glyph(stars, noise),
                             painter_tint(painter, &stars->paint, place_in_sky(backdrop, pixel)));
    }
}

void backdrop_draw(const Painter *painter, int map_rows)
{
    const Camera *camera = painter->camera;
    const Rect frame = camera->frame;
    const bool has_scenery =
        painter->look.detail > DETAIL_PLAIN && painter->look.depth > DEPTH_NONE;
    const bool has_haze = painter->look.depth >= DEPTH_256;
    const int split = painter->look.unicode && painter->look.depth >= DEPTH_256 ? 2 : 1;
    const int bottom = map_rows * camera->zoom - camera->corner.row;
    const Backdrop backdrop = {
        .painter = painter,
        .cols = frame.cols,
        .rows = frame.rows * split,
        .split = split,
        .horizon = (float)(clamp_int(bottom, frame.rows * 3 / 4, frame.rows) * split),
        .scale =
            (float)split * min_float((float)camera->zoom, (float)frame.rows / (float)USUAL_ROWS),
        .climbed = (float)max_int(0, bottom - frame.rows) / (float)camera->zoom,
        .sky = memory_zeroed((size_t)(frame.rows * split), sizeof(Colour)),
        .pixels = memory_zeroed((size_t)(frame.rows * split * frame.cols), sizeof(Colour)),
    };
    paint_sky(&backdrop);
    if (has_scenery)
        paint_sun(&backdrop);
    const BackdropLayer *const layers = painter->theme->layers;
    const BackdropLayer *const end =
        layers + (painter->look.detail > DETAIL_PLAIN ? painter->theme->layer_count : 0);
    for (const BackdropLayer *layer = layers; has_scenery && layer < end; layer++) {
        if (!layer->figure)
            paint_layer(&backdrop, layer);
        else if (has_haze)
            figure_scan(layer->figure, place_of_figure(&backdrop, layer), paint_run,
                        &(Brush){&backdrop, layer});
    }
    copy_to_canvas(&backdrop);
    for (const BackdropLayer *layer = layers; !has_haze && layer < end; layer++)
        if (layer->figure)
            figure_outline(painter, layer->figure, place_of_figure(&backdrop, layer),
                           painter->look.depth == DEPTH_NONE
                               ? (Tint){COLOUR_DEFAULT, OPAQUE}
                               : painter_tint(painter, &layer->paint, 0));
    if (has_scenery && painter->look.depth == DEPTH_256)
        dither_sky(&backdrop);
    if (has_scenery)
        draw_stars(&backdrop);
    painter->canvas->scroll = camera->corner.col;
    free(backdrop.sky);
    free(backdrop.pixels);
}
