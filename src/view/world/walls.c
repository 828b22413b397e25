#include "view/world/walls.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/world/false_rock.h"
#include "view/world/material.h"

/* How much darker each tile makes those behind it, by where the air is. They divide by any zoom. */
enum { FROM_SIDE = 18, FROM_ABOVE = 24, FROM_BELOW = 30, BAND = 24, DEEPEST = 144 };
enum { MARGIN = DEEPEST / FROM_SIDE, WAVER_COLS = 5 };

typedef struct {
    uint8_t tile;  /* a wall, or TILE_AIR for anything else */
    uint8_t depth; /* 0 for air */
} Block;

/* The tiles in the frame, and enough round them to tell how deep each one is. */
typedef struct {
    Spot first;
    int cols, rows;
    Block *blocks;
} Patch;

static bool is_wall(const Map *map, int col, int row)
{
    return tile_has(map_tile(map, (Spot){col, row}), TRAIT_WALL);
}

/* The columns of the top row that are open to the sky, with any walls between them. */
static Area opening_of(const Map *map, bool roofed)
{
    Area opening = {{0, 0}, {map->cols - 1, 0}};
    while (roofed && opening.first.col < map->cols && is_wall(map, opening.first.col, 0))
        opening.first.col++;
    while (roofed && opening.last.col > opening.first.col && is_wall(map, opening.last.col, 0))
        opening.last.col--;
    return opening;
}

static void fill_patch(const Patch *patch, const World *world)
{
    const Map *map = world->map;
    const Area opening = opening_of(map, world->hero.body.at.y >= 0 && patch->first.row < 0);
    Block *block = patch->blocks;
    for (int row = patch->first.row; row < patch->first.row + patch->rows; row++) {
        for (int col = patch->first.col; col < patch->first.col + patch->cols; col++, block++) {
            const Spot nearest = {clamp_int(col, 0, map->cols - 1),
                                  clamp_int(row, 0, map->rows - 1)};
            Tile tile = map_tile(map, nearest);
            tile =
                (tile == TILE_FALSE_ROCK || tile == TILE_SECRET) && false_rock_hides(world, nearest)
                    ? TILE_ROCK
                    : tile;
            if (tile_has(tile, TRAIT_WALL) && (row >= 0 || !area_holds(opening, nearest)))
                *block = (Block){(uint8_t)tile, DEEPEST};
        }
    }
}

/* A distance transform: one sweep from the top left, and one from the bottom right. */
static void measure_depths(const Patch *patch)
{
    const int cols = patch->cols;
    Block *blocks = patch->blocks;
    for (int i = cols + 1; i < cols * patch->rows; i++)
        if (blocks[i].depth)
            blocks[i].depth =
                (uint8_t)min_int(blocks[i].depth, min_int(blocks[i - 1].depth + FROM_SIDE,
                                                          blocks[i - cols].depth + FROM_ABOVE));
    for (int i = cols * (patch->rows - 1) - 2; i >= 0; i--)
        if (blocks[i].depth)
            blocks[i].depth =
                (uint8_t)min_int(blocks[i].depth, min_int(blocks[i + 1].depth + FROM_SIDE,
                                                          blocks[i + cols].depth + FROM_BELOW));
}

/* `within` is the cell's place in its tile. `waver` keeps the bands from being ruled lines. */
static WallPart part_of(const Patch *patch, const Block *block, Spot within, int zoom, int waver)
{
    const int above = block[-patch->cols].depth;
    const int below = block[patch->cols].depth;
    const int left = block[-1].depth;
    const int right = block[1].depth;
    if (!above && within.row == 0)
        return PART_TOP;
    if (!below && within.row == zoom - 1)
        return PART_UNDERSIDE;
    if ((!left && within.col == 0) || (!right && within.col == zoom - 1))
        return PART_SIDE;
    const int depth = min_int(min_int(above * zoom + FROM_ABOVE * (within.row + 1),
                                      below * zoom + FROM_BELOW * (zoom - within.row)),
                              min_int(left * zoom + FROM_SIDE * (within.col + 1),
                                      right * zoom + FROM_SIDE * (zoom - within.col)));
    return (WallPart)(PART_BODY +
                      clamp_int((depth / zoom + waver - BAND - 1) / BAND, 0, MATERIAL_BANDS - 1));
}

static void draw_block(const Painter *painter, const Patch *patch, const Materials *materials,
                       Spot tile, bool is_bare)
{
    const int zoom = painter->camera->zoom;
    const Block *block =
        &patch->blocks[(tile.row - patch->first.row) * patch->cols + tile.col - patch->first.col];
    const Spot corner = camera_to_screen(painter->camera, tile);
    const int waver =
        (int)(look_noise(divide_down(tile.col + 2 * tile.row, WAVER_COLS), tile.row) % BAND) -
        BAND / 4;
    for (Spot within = {0, 0}; within.row < zoom; within.row++) {
        for (within.col = 0; within.col < zoom; within.col++) {
            const Spot screen = {corner.col + within.col, corner.row + within.row};
            if (!painter_shows(painter, screen))
                continue;
            WallPart part = part_of(patch, block, within, zoom, waver);
            part = part == PART_TOP && is_bare ? PART_SIDE : part;
            const uint32_t glyph = material_glyph(painter, (Tile)block->tile, part,
                                                  camera_map_cell(painter->camera, screen));
            canvas_set(painter->canvas, screen, glyph,
                       materials_pen(materials, (Tile)block->tile, part),
                       part < PART_BODY ? ROLE_FACE : ROLE_BURIED);
        }
    }
}

void walls_draw(const Painter *painter, const World *world)
{
    const Map *map = world->map;
    const Materials materials = materials_of(painter);
    const Area seen = camera_tiles(painter->camera, 0);
    const Area near = camera_tiles(painter->camera, MARGIN);
    Patch patch = {near.first, near.last.col - near.first.col + 1,
                   near.last.row - near.first.row + 1, NULL};
    patch.blocks = memory_zeroed((size_t)(patch.cols * patch.rows), sizeof(Block));
    fill_patch(&patch, world);
    measure_depths(&patch);
    for (Spot spot = seen.first; spot.row <= seen.last.row; spot.row++) {
        const Block *block = &patch.blocks[(spot.row - patch.first.row) * patch.cols + MARGIN];
        for (spot.col = seen.first.col; spot.col <= seen.last.col; spot.col++, block++) {
            if (block->tile == TILE_AIR)
                continue;
            /* Under spikes, a lit top would look like somewhere to land. */
            const bool is_bare =
                !block[-patch.cols].depth &&
                tile_has(map_tile(map, (Spot){spot.col, spot.row - 1}), TRAIT_HAZARD);

            draw_block(painter, &patch, &materials, spot, is_bare);
            const Spot corner = camera_to_screen(painter->camera, spot);
            if (map_tile(map, spot) == TILE_FALSE_ROCK &&
                painter_role(painter, corner) == ROLE_FACE)
                canvas_cell(painter->canvas, corner)->glyph = ';';
        }
    }
    free(patch.blocks);
}

/* `inward` is the way from the air, through the face, into the wall. */
static void hatch_if_faint(const Painter *painter, Spot face, Spot inward)
{
    Canvas *canvas = painter->canvas;
    const Spot air = {face.col - inward.col, face.row - inward.row};
    const Cell *surface = canvas_cell(canvas, face);
    Spot inside = {face.col + inward.col, face.row + inward.row};
    if (painter_role(painter, air) != ROLE_AIR || painter_role(painter, inside) != ROLE_BURIED ||
        !colour_looks_like(canvas_cell(canvas, inside)->pen.back,
                           canvas_cell(canvas, air)->pen.back))
        return;
    for (int i = 0; i < painter->camera->zoom && painter_role(painter, inside) == ROLE_BURIED;
         i++) {
        const Colour back = canvas_cell(canvas, inside)->pen.back;
        canvas_set(canvas, inside,
                   surface->glyph == '/' || surface->glyph == '~' ? surface->glyph : ':',
                   (Pen){colour_standing_out(colour_is_rgb(back) ? back : surface->pen.fore, back),
                         back, 0},
                   ROLE_BURIED);
        inside = (Spot){inside.col + inward.col, inside.row + inward.row};
    }
}

/* A sky runs through so many colours that each wall is like it somewhere. */
void walls_mark_faint_edges(const Painter *painter)
{
    static const Spot ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Rect frame = painter->camera->frame;
    for (int row = frame.row; painter->look.depth >= DEPTH_256 && row < frame.row + frame.rows;
         row++)
        for (Spot spot = {frame.col, row}; spot.col < frame.col + frame.cols; spot.col++)
            for (int i = 0; canvas_role(painter->canvas, spot) == ROLE_FACE && i < COUNT_OF(ways);
                 i++)
                hatch_if_faint(painter, spot, ways[i]);
}

static void dim(const Painter *painter, Spot screen)
{
    const Tint shade = {0x05060C, 62};
    const Cell *cell = canvas_cell(painter->canvas, screen);
    if (painter->look.depth != DEPTH_24BIT) {
        painter_put(painter, screen, ' ', PAPER_PAGE, ROLE_TEXT);
        return;
    }
    const Colour fore = cell->glyph == ' ' ? COLOUR_DEFAULT : colour_tinted(cell->pen.fore, shade);
    canvas_set(painter->canvas, screen, cell->glyph,
               (Pen){fore, colour_tinted(cell->pen.back, shade), 0}, ROLE_TEXT);
}

void walls_dim_outside(const Painter *painter, const Map *map)
{
    const Rect frame = painter->camera->frame;
    const int left = camera_to_screen(painter->camera, (Spot){0, 0}).col;
    const int right = camera_to_screen(painter->camera, (Spot){map->cols, 0}).col;
    for (int row = frame.row; row < frame.row + frame.rows; row++) {
        for (int col = frame.col; col < left; col++)
            dim(painter, (Spot){col, row});
        for (int col = right; col < frame.col + frame.cols; col++)
            dim(painter, (Spot){col, row});
    }
}
