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
typedef struct {
    const Map *map;
    int above, row, below; /* each within the map */
} Strip;

static Strip strip_at(const Map *map, int row)
{
    const int last = map->rows - 1;
    return (Strip){map, clamp_int(row - 1, 0, last), min_int(row, last), min_int(row + 1, last)};
}

static bool is_wall(const Map *map, int col, int row)
{
    return tile_has(map_tile_inside(map, (Spot){col, row}), TRAIT_WALL);
}

static inline bool is_all_wall(Strip strip, int col)
{
    return col < 0 || col >= strip.map->cols ||
           (is_wall(strip.map, col, strip.above) && is_wall(strip.map, col, strip.row) &&
            is_wall(strip.map, col, strip.below));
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

/* From `spot`, as far as the wall goes or to `end`. Returns the column after the last. */
static int draw_wall(Cell *cell, Strip strip, Spot spot, int end, Look look)
{
    const Map *map = strip.map;
    bool left = is_all_wall(strip, spot.col - 1);
    bool middle = is_all_wall(strip, spot.col);
    for (; spot.col < end && is_wall(map, spot.col, strip.row); spot.col++) {
        const Tile tile = map_tile_inside(map, (Spot){spot.col, strip.row});
        const bool right = is_all_wall(strip, spot.col + 1);
        const bool buried =
            left && middle && right && tile != TILE_ICE && (spot.row > 0 || map->rows > 1);
        *cell++ = buried ? buried_cell(spot, tile, look)
                         : exposed_cell(tile, !is_wall(map, spot.col, strip.above), look);
        left = middle;
        middle = right;
    }
    return spot.col;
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

static void draw_thing(Cell *cell, const World *world, Spot spot, Look look)
{
    const Tile tile = map_tile(world->map, spot);
    const Sprite sprite = tile == TILE_AIR ? sprites[tile] : live_sprite(world, spot, tile);
    if (sprite.ascii == ' ')
        return;
    const Paper paper = tile == TILE_DOOR   ? PAPER_CHOSEN
                        : tile == TILE_EXIT ? PAPER_SHADE
                                            : cell_pen(*cell).paper;
    *cell = cell_of(sprite_glyph(sprite, look), pen_of(sprite.ink, paper));
}

static void draw_row(Canvas *canvas, const Camera *camera, const World *world, int row, Look look)
{
    const Map *map = world->map;
    const Strip strip = strip_at(map, row);
    const int end = min_int(camera->corner.col + camera->frame.cols, map->cols);
    int col = max_int(camera->corner.col, 0);
    while ((col = map_skip_air(map, (Spot){col, strip.row})) < end) {
        const Spot spot = {col, row};
        Cell *cell = canvas_cell(canvas, camera_to_screen(camera, spot));
        if (is_wall(map, col, strip.row)) {
            col = draw_wall(cell, strip, spot, end, look);
        } else {
            draw_thing(cell, world, spot, look);
            col++;
        }
    }
}

void tiles_draw(Canvas *canvas, const Camera *camera, const World *world, Look look)
{
    const Rect frame = camera->frame;
    const int left = camera_to_screen(camera, (Spot){0, 0}).col;
    const int right = left + world->map->cols;
    const Pen page = pen_of(INK_TEXT, PAPER_PAGE);
    canvas_fill(canvas, (Rect){frame.col, frame.row, left - frame.col, frame.rows}, ' ', page);
    canvas_fill(canvas, (Rect){right, frame.row, frame.col + frame.cols - right, frame.rows}, ' ',
                page);
    for (int row = 0; row < frame.rows; row++)
        draw_row(canvas, camera, world, camera->corner.row + row, look);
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
