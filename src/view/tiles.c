#include "view/tiles.h"

#include "core/slab.h"
#include "core/terrain.h"

static const Sprite sprites[TILE_COUNT] = {
    [TILE_AIR] = {' ', ' ', INK_TEXT},
    [TILE_ROCK] = {'#', 0x2593, INK_ROCK},
    [TILE_SLICK] = {'%', 0x259E, INK_SLICK},
    [TILE_ICE] = {'~', 0x2591, INK_ICE},
    [TILE_CRUMBLE] = {'+', 0x2592, INK_CRUMBLE},
    [TILE_PLATFORM] = {'=', 0x2580, INK_WOOD},
    [TILE_LADDER] = {'H', 0x256B, INK_WOOD},
    [TILE_RING] = {'o', 'o', INK_RING},
    [TILE_SPIKE_UP] = {'^', 0x25B2, INK_HAZARD},
    [TILE_SPIKE_DOWN] = {'v', 0x25BC, INK_HAZARD},
    [TILE_SPIKE_LEFT] = {'<', 0x25C4, INK_HAZARD},
    [TILE_SPIKE_RIGHT] = {'>', 0x25BA, INK_HAZARD},
    [TILE_SPRING] = {'S', 'S', INK_SPRING},
    [TILE_GEM] = {'*', 0x25C6, INK_GEM},
    [TILE_KEY] = {'K', 'K', INK_KEY},
    [TILE_DOOR] = {'D', 'D', INK_KEY},
    [TILE_CHECKPOINT] = {'C', 'C', INK_TEXT},
    [TILE_BEETLE] = {'b', 'b', INK_CREATURE},
    [TILE_URCHIN] = {'X', 'X', INK_HAZARD},
    [TILE_START] = {'@', '@', INK_PLAYER},
    [TILE_EXIT] = {'E', 'E', INK_GOOD},
    [TILE_SIGN] = {'?', '?', INK_TITLE},
    [TILE_ABOVE_CHECKPOINT] = {' ', ' ', INK_TEXT},
};

Sprite tiles_sprite(Tile tile)
{
    return sprites[tile];
}

/* For drawing, the ground goes on below the map, and its walls have no top or bottom edge. */
static bool is_wall(const Map *map, int col, int row)
{
    return tile_has(map_tile(map, (Spot){col, clamp_int(row, 0, map->rows - 1)}), TRAIT_WALL);
}

static bool is_buried(const Map *map, Spot spot)
{
    for (int row = spot.row - 1; row <= spot.row + 1; row++)
        for (int col = spot.col - 1; col <= spot.col + 1; col++)
            if (!is_wall(map, col, row))
                return false;
    return spot.row > 0 || map->rows > 1;
}

static Cell wall_cell(const Map *map, Spot spot, Tile tile, Look look)
{
    const Sprite sprite = sprites[tile];
    const uint32_t glyph = sprite_glyph(sprite, look);
    if (tile == TILE_ICE)
        return (Cell){glyph, pen_of(INK_ICE, PAPER_ICE)};

    if (is_buried(map, spot)) {
        static const char grains[] = ".:'.,`";
        const uint32_t noise = look_noise(spot.col, spot.row);
        const uint32_t grain = !look.effects ? ':'
                               : noise % 3   ? ' '
                                             : (uint32_t)grains[noise / 3 % 6];
        return (Cell){grain, tile == TILE_ROCK ? pen_of(INK_DEEP, PAPER_DEEP)
                                               : pen_of(INK_SLICK, PAPER_SLICK)};
    }
    if (tile == TILE_SLICK)
        return (Cell){glyph, pen_of(INK_SLICK, PAPER_SLICK)};
    if (!is_wall(map, spot.col, spot.row - 1))
        return (Cell){glyph, pen_of(INK_CRUST, PAPER_CRUST)};
    return (Cell){glyph, pen_of(INK_ROCK, PAPER_ROCK)};
}

static Sprite crumble_sprite(const World *world, int slab)
{
    const int ticks = world->slab_ticks[slab];
    if (!slab_stands(world, slab))
        return (Sprite){'.', '.', INK_FAINT};
    if (ticks == 0)
        return sprites[TILE_CRUMBLE];
    return ticks < SLAB_SHAKE_TICKS / 2 ? (Sprite){';', 0x2591, INK_CRUMBLE}
                                        : (Sprite){':', ':', INK_CRUMBLE};
}

/* What a tile shows now that the world has had its say. */
static Sprite live_sprite(const World *world, Spot spot, Tile tile)
{
    const int number = map_number(world->map, spot);
    if ((tile == TILE_GEM && world_has_gem(world, number)) ||
        (tile == TILE_KEY && world->keys_taken >> number & 1) ||
        (tile == TILE_DOOR && !terrain_is_solid(world, spot)))
        return sprites[TILE_AIR];
    if (tile == TILE_CHECKPOINT && number == world->checkpoint)
        return (Sprite){'P', 'P', INK_GOOD};
    return tile == TILE_CRUMBLE ? crumble_sprite(world, number) : sprites[tile];
}

static void draw_tile(Cell *cell, const World *world, Spot spot, Look look)
{
    const Map *map = world->map;
    const Tile tile = map_tile(map, (Spot){spot.col, min_int(spot.row, map->rows - 1)});
    if (tile == TILE_AIR)
        return;
    if (spot.col < 0 || spot.col >= map->cols) {
        *cell = (Cell){' ', pen_of(INK_TEXT, PAPER_PAGE)};
    } else if (tile_has(tile, TRAIT_WALL)) {
        *cell = wall_cell(map, spot, tile, look);
    } else if (spot.row < map->rows) {
        const Sprite sprite = live_sprite(world, spot, tile);
        if (sprite.ascii == ' ')
            return;
        cell->glyph = sprite_glyph(sprite, look);
        cell->pen.ink = (uint16_t)sprite.ink;
        if (tile == TILE_DOOR || tile == TILE_EXIT)
            cell->pen.paper = tile == TILE_DOOR ? PAPER_CHOSEN : PAPER_SHADE;
    }
}

void tiles_draw(Canvas *canvas, const Camera *camera, const World *world, Look look)
{
    const Rect frame = camera->frame;
    for (int row = 0; row < frame.rows; row++) {
        Cell *cells = canvas_cell(canvas, (Spot){frame.col, frame.row + row});
        for (int col = 0; col < frame.cols; col++)
            draw_tile(&cells[col], world,
                      (Spot){camera->corner.col + col, camera->corner.row + row}, look);
    }
}

void tiles_outline(Outline *outline, const World *world)
{
    outline_add(outline, world->gem_count);
    outline_add(outline, world->keys_taken);
    outline_add(outline, world->doors_open);
    outline_add(outline, world->checkpoint);
    for (int slab = 0; world->busy_slabs && slab < world->map->slab_count; slab++)
        outline_add(outline, crumble_sprite(world, slab).ascii);
}
