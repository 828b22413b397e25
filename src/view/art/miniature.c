#include "view/art/miniature.h"

#include "view/canvas/dots.h"
#include "view/world/material.h"
#include "view/world/tiles.h"

enum { UPPER_HALF = 0x2580, FULL_BLOCK = 0x2588 };

/* A map that is shrunk across is shrunk in height too, but only half as far. */
static Rect picture_in(Rect rect, const Map *map)
{
    const int cols = min_int(rect.cols, map->cols);
    const int rows =
        clamp_int(min_int(map->rows, 2 * map->rows * cols / map->cols + 2), 1, rect.rows);
    return (Rect){rect.col + (rect.cols - cols) / 2, rect.row + rect.rows - rows, cols, rows};
}

Spot miniature_cell(Rect rect, const Map *map, Spot spot)
{
    const Rect picture = picture_in(rect, map);
    return (Spot){picture.col + spot.col * picture.cols / map->cols,
                  picture.row + spot.row * picture.rows / map->rows};
}

/* Any row of it that is half wall counts, so that thin floors show. */
static bool is_ground(const Map *map, Rect picture, int col, int half_row)
{
    const int left = col * map->cols / picture.cols;
    const int right = (col + 1) * map->cols / picture.cols;
    const int top = half_row * map->rows / (2 * picture.rows);
    const int bottom = max_int(top + 1, (half_row + 1) * map->rows / (2 * picture.rows));
    for (int row = top; row < bottom; row++) {
        int walls = 0;
        for (Spot spot = {left, row}; spot.col < right; spot.col++)
            walls += tile_has(map_tile(map, spot), TRAIT_WALL | TRAIT_GATE) ||
                     map_tile(map, spot) == TILE_PLATFORM || map_tile(map, spot) == TILE_FALSE_ROCK;
        if (2 * walls >= right - left)
            return true;
    }
    return false;
}

/* `halves` has 1 for ground in the upper half, and 2 in the lower. */
static void draw_cell(const Painter *painter, Spot screen, int halves, Colour rock)
{
    static const uint32_t glyphs[2][4] = {{' ', '"', '_', '#'},
                                          {' ', UPPER_HALF, LOWER_HALF, FULL_BLOCK}};
    const Rect frame = painter->camera->frame;
    Canvas *canvas = painter->canvas;
    const Colour sky = colour_tinted(
        COLOUR_DEFAULT, painter_tint(painter, &painter->theme->sky,
                                     RAMP_END * (screen.row - frame.row) / frame.rows));
    if (painter->look.depth < DEPTH_256)
        canvas_put(canvas, screen, glyphs[canvas->unicode][halves],
                   canvas_pen(canvas, INK_FRAME, PAPER_BAR));
    else if (halves == 3)
        canvas_put(canvas, screen, ' ', (Pen){rock, rock, 0});
    else
        canvas_put(canvas, screen, glyphs[canvas->unicode][halves], (Pen){rock, sky, 0});
}

static void draw_ground(const Painter *painter, const Map *map)
{
    const Rect frame = painter->camera->frame;
    const Rect picture = picture_in(frame, map);
    const Materials materials = materials_of(painter);
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++) {
        for (screen.col = frame.col; screen.col < frame.col + frame.cols; screen.col++) {
            const int col = screen.col - picture.col;
            const int half = 2 * (screen.row - picture.row);
            const int halves = rect_holds(picture, screen)
                                   ? is_ground(map, picture, col, half) +
                                         2 * is_ground(map, picture, col, half + 1)
                                   : 0;
            const bool is_buried =
                halves % 2 && (half == 0 || is_ground(map, picture, col, half - 1));
            draw_cell(painter, screen, halves,
                      materials_pen(&materials, TILE_ROCK, is_buried ? PART_SIDE : PART_TOP).back);
        }
    }
}

static void mark(Canvas *canvas, Rect rect, const Map *map, Spot spot, char glyph, Ink ink)
{
    canvas_mark(canvas, miniature_cell(rect, map, spot), (uint32_t)glyph, ink);
}

void miniature_draw(Canvas *canvas, Look look, Rect rect, const Level *level)
{
    const Map *map = &level->map;
    Theme theme;
    if (map->cols == 0)
        return;
    level_theme(level, &theme);
    draw_ground(
        &(Painter){canvas, &(Camera){.frame = rect}, &theme, look, .hour = level->first_hour}, map);
    for (Spot spot = {0, 0}; spot.row < map->rows; spot.row++) {
        for (spot.col = 0; spot.col < map->cols; spot.col++) {
            const Tile tile = map_tile(map, spot);
            if (tile_has(tile, TRAIT_HAZARD))
                mark(canvas, rect, map, spot, tile_kinds[tile].symbol, INK_HAZARD);
            else if (tile_has(tile, TRAIT_RING))
                mark(canvas, rect, map, spot, 'o', tiles_ink(tile));
        }
    }
    for (const Mover *mover = map->movers; mover && mover < map->movers + map->mover_count; mover++)
        if (mover->kind == MOVER_PLATFORM || mover_is_ring(mover))
            mark(canvas, rect, map, mover->from, mover_is_ring(mover) ? 'o' : '=',
                 mover_is_ring(mover) ? INK_RING : INK_WOOD);
    if (map_tile(map, map->exit) == TILE_EXIT)
        canvas_put(canvas, miniature_cell(rect, map, map->exit), 'E',
                   palette_paper(canvas->depth, PAPER_EXIT));
    canvas_put(canvas, miniature_cell(rect, map, map->start), '@',
               palette_paper(canvas->depth, PAPER_HEAD));
}
