#include "view/tiles.h"

#include "core/crumble.h"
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
static Tile drawn_tile(const Map *map, int col, int row)
{
    return map_tile(map, (Spot){col, clamp_int(row, 0, map->rows - 1)});
}

static bool is_buried(const Map *map, Spot spot)
{
    for (int row = spot.row - 1; row <= spot.row + 1; row++)
        for (int col = spot.col - 1; col <= spot.col + 1; col++)
            if (!tile_has(drawn_tile(map, col, row), TRAIT_WALL))
                return false;
    return spot.row > 0 || map->rows > 1;
}

static Cell buried_cell(Spot spot, Tile tile, Look look)
{
    static const char grains[] = ".  :  '  .  ,  `  ";
    const char grain = grains[look_noise(spot.col, spot.row) % (sizeof grains - 1)];
    return cell_of(look.effects ? (uint32_t)grain : ':', tile == TILE_ROCK
                                                             ? pen_of(INK_DEEP, PAPER_DEEP)
                                                             : pen_of(INK_SLICK, PAPER_SLICK));
}

static Cell exposed_cell(Tile tile, bool is_top, Look look)
{
    const uint32_t glyph = sprite_glyph(sprites[tile], look);
    if (tile == TILE_ICE)
        return cell_of(glyph, pen_of(INK_ICE, PAPER_ICE));
    if (tile == TILE_SLICK)
        return cell_of(glyph, pen_of(INK_SLICK, PAPER_SLICK));
    return cell_of(glyph, is_top ? pen_of(INK_CRUST, PAPER_CRUST) : pen_of(INK_ROCK, PAPER_ROCK));
}

static Cell wall_cell(const Map *map, Spot spot, Tile tile, Look look)
{
    if (tile != TILE_ICE && is_buried(map, spot))
        return buried_cell(spot, tile, look);
    return exposed_cell(tile, !tile_has(drawn_tile(map, spot.col, spot.row - 1), TRAIT_WALL), look);
}

static Sprite crumble_sprite(const World *world, int slab)
{
    const int ticks = world->slab_ticks[slab];
    if (!crumble_stands(world, slab))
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

static void draw_thing(Cell *cell, const World *world, Spot spot, Look look)
{
    const Tile tile = map_tile(world->map, spot);
    const Sprite sprite = tile == TILE_AIR ? sprites[tile] : live_sprite(world, spot, tile);
    if (sprite.ascii == ' ')
        return;
    const Paper paper = tile == TILE_DOOR   ? PAPER_CHOSEN
                        : tile == TILE_EXIT ? PAPER_SHADE
                                            : cell->pen.paper;
    *cell = cell_of(sprite_glyph(sprite, look), pen_of(sprite.ink, paper));
}

void tiles_draw(Canvas *canvas, const Camera *camera, const World *world, Look look)
{
    const Map *map = world->map;
    const Rect frame = camera->frame;
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++) {
        for (screen.col = frame.col; screen.col < frame.col + frame.cols; screen.col++) {
            const Spot spot = camera_to_map(camera, screen);
            const Tile tile = drawn_tile(map, spot.col, spot.row);
            Cell *cell = canvas_cell(canvas, screen);
            if (spot.col < 0 || spot.col >= map->cols)
                *cell = cell_of(' ', pen_of(INK_TEXT, PAPER_PAGE));
            else if (spot.row >= 0 && tile_has(tile, TRAIT_WALL))
                *cell = wall_cell(map, spot, tile, look);
            else
                draw_thing(cell, world, spot, look);
        }
    }
}
