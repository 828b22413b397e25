#include "view/art/miniature.h"

#include "view/canvas/dots.h"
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

static void draw_ground(Canvas *canvas, Rect picture, const Map *map)
{
    static const uint32_t glyphs[2][4] = {{' ', '"', '_', '#'},
                                          {' ', UPPER_HALF, LOWER_HALF, FULL_BLOCK}};
    for (int row = 0; row < picture.rows; row++)
        for (int col = 0; col < picture.cols; col++)
            canvas_put(canvas, (Spot){picture.col + col, picture.row + row},
                       glyphs[canvas->unicode][is_ground(map, picture, col, 2 * row) +
                                               2 * is_ground(map, picture, col, 2 * row + 1)],
                       canvas_pen(canvas, INK_FRAME, PAPER_BAR));
}

static void mark(Canvas *canvas, Rect rect, const Map *map, Spot spot, char glyph, Ink ink)
{
    canvas_put(canvas, miniature_cell(rect, map, spot), (uint32_t)glyph,
               canvas_pen(canvas, ink, PAPER_BAR));
}

void miniature_draw(Canvas *canvas, Rect rect, const Map *map)
{
    canvas_fill(canvas, rect, ' ', canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    if (map->cols == 0)
        return;
    draw_ground(canvas, picture_in(rect, map), map);
    for (Spot spot = {0, 0}; spot.row < map->rows; spot.row++) {
        for (spot.col = 0; spot.col < map->cols; spot.col++) {
            const Tile tile = map_tile(map, spot);
            if (tile_has(tile, TRAIT_HAZARD))
                mark(canvas, rect, map, spot, tile_kinds[tile].symbol, INK_HAZARD);
            else if (tile_has(tile, TRAIT_RING) || tile == TILE_GEM)
                mark(canvas, rect, map, spot, tile == TILE_GEM ? '*' : 'o', tiles_ink(tile));
        }
    }
    for (const Mover *mover = map->movers; mover && mover < map->movers + map->mover_count; mover++)
        if (mover->kind == MOVER_PLATFORM || mover_is_ring(mover))
            mark(canvas, rect, map, mover->from, mover_is_ring(mover) ? 'o' : '=',
                 mover_is_ring(mover) ? INK_RING : INK_WOOD);
    if (map_tile(map, map->exit) == TILE_EXIT)
        mark(canvas, rect, map, map->exit, 'E', INK_GOOD);
    mark(canvas, rect, map, map->start, '@', INK_PLAYER);
}
