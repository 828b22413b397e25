#include "view/world/scenery.h"

#include "base/trig.h"
#include "view/world/light.h"

/*
 * Motes repeat in patches of this many tiles. An ornament's light can reach in from off the screen.
 */
enum { PATCH_COLS = 97, PATCH_ROWS = 29, LIGHT_MARGIN = 10, SWAY_TICKS = 50 };

static bool is_open_floor(const Map *map, Spot spot)
{
    return map_tile(map, spot) == TILE_AIR &&
           map_tile(map, (Spot){spot.col, spot.row + 1}) == TILE_ROCK;
}

/* Nothing grows where it would crowd a ladder, a sign or the like. */
static bool is_beside_thing(const Map *map, Spot spot)
{
    for (int across = -2; across <= 2; across++) {
        const Tile tile = map_tile(map, (Spot){spot.col + across, spot.row});
        if (tile != TILE_AIR && !tile_has(tile, TRAIT_WALL))
            return true;
    }
    return false;
}

static bool has_ornament(const Painter *painter, const Map *map, Spot spot)
{
    enum { SPACING = 4 };
    const float chance = (float)(look_noise(spot.col, spot.row + 1000) % 1000) / 10;
    return spot.col % SPACING == 0 && chance < (float)SPACING * painter->theme->ornaments.percent &&
           is_open_floor(map, (Spot){spot.col - 1, spot.row}) &&
           is_open_floor(map, (Spot){spot.col + 1, spot.row});
}

static void draw_ornament(const Painter *painter, Spot spot)
{
    const Theme *theme = painter->theme;
    const int zoom = painter->camera->zoom;
    const Picture *picture = &theme->ornament[zoom - 1];
    const Spot corner = camera_to_screen(painter->camera, spot);
    const int top = corner.row + zoom - picture->count;
    const Light light = light_of_theme(painter, &theme->ornament_light,
                                       (Vec){(float)corner.col + (float)zoom / 2,
                                             (float)top + min_float(1, (float)picture->count / 2)});
    light_shine(painter, &light);
    for (int row = 0; row < picture->count; row++) {
        const int width = (int)strlen(picture->rows[row]);
        const Tint tint =
            painter_tint(painter, &theme->ornaments.paint,
                         picture->count > 1 ? row * RAMP_END / (picture->count - 1) : RAMP_END);
        for (int col = 0; col < width; col++)
            painter_decorate(painter,
                             (Spot){corner.col + divide_down(zoom - width, 2) + col, top + row},
                             (uint32_t)picture->rows[row][col], tint);
    }
}

/* Along the lowest row of a tile's cells, or the highest. A gust passes along it now and then. */
static void draw_fringe(const Painter *painter, const Scatter *scatter, Spot spot, bool is_standing)
{
    static const uint32_t standing[] = {0x2880, 0x28A0, 0x2844, 0x28C4, 0x28E0, 0x2846};
    static const uint32_t hanging[] = {0x2801, 0x2818, 0x2803, 0x2808, 0x2819, 0x2807};
    const int zoom = painter->camera->zoom;
    Spot screen = camera_to_screen(painter->camera, spot);
    screen.row += is_standing ? zoom - 1 : 0;
    for (int i = 0; i < zoom; i++, screen.col++) {
        const uint32_t noise = look_noise(spot.col * zoom + i, spot.row + 2000);
        uint32_t glyph = scatter_glyph(scatter, noise);
        if (glyph == ' ')
            continue;
        const bool is_bent =
            is_standing && wrap_int(spot.col / 6 - painter->clock / SWAY_TICKS, 4) == 0;
        glyph = is_bent && glyph == '|' ? '/' : is_bent && glyph == ',' ? '.' : glyph;
        if (painter->look.unicode)
            glyph = (is_standing ? standing : hanging)[(noise / 7 + is_bent) % COUNT_OF(standing)];
        painter_decorate(painter, screen, glyph,
                         painter_tint(painter, &scatter->paint, (int)(noise / 64 % RAMP_END)));
    }
}

void scenery_draw_growth(const Painter *painter, const Map *map)
{
    const Area area =
        camera_tiles(painter->camera, painter->theme->ornament_light.radius > 0 ? LIGHT_MARGIN : 1);
    const int last_row = min_int(area.last.row, map->rows - 1);
    const int last_col = min_int(area.last.col, map->cols - 1);
    for (int row = max_int(0, area.first.row); row <= last_row; row++) {
        for (Spot spot = {max_int(0, area.first.col), row}; spot.col <= last_col; spot.col++) {
            if (map_tile(map, spot) != TILE_AIR)
                continue;
            if (map_tile(map, (Spot){spot.col, row - 1}) == TILE_ROCK)
                draw_fringe(painter, &painter->theme->hangings, spot, false);
            if (!is_open_floor(map, spot) || is_beside_thing(map, spot))
                continue;
            if (has_ornament(painter, map, spot))
                draw_ornament(painter, spot);
            else if (!has_ornament(painter, map, (Spot){spot.col - 1, row}))
                draw_fringe(painter, &painter->theme->tufts, spot, true);
        }
    }
}

/* In tiles, within the first patch. Each has a pace of its own, and weaves a little. */
static Vec mote_place(const Painter *painter, int number)
{
    const Numbers *speed = &painter->theme->mote_speed;
    const uint32_t noise = look_noise(number, 3);
    const double seconds = (double)painter->clock / TICKS_PER_SECOND * (0.6 + noise % 80 / 100.0);
    const float across = speed->count > 0 ? speed->values[0] : 0;
    const float down = speed->count > 1 ? speed->values[1] : 0;
    const float weave = fabsf(down) > 4 ? 0 : trig_sin((float)fmod(seconds * 50 + noise, 360));
    return (Vec){(float)fmod(look_noise(number, 4) / 64.0 + seconds * across, PATCH_COLS) + weave,
                 (float)fmod(look_noise(number, 5) / 64.0 + seconds * down, PATCH_ROWS)};
}

static void draw_mote(const Painter *painter, int number, Vec tiles)
{
    const Scatter *motes = &painter->theme->motes;
    const uint32_t noise = look_noise(number, 6);
    const Vec at = {tiles.x * CELL_WIDTH, tiles.y * CELL_HEIGHT};
    const uint32_t glyph = painter->look.unicode
                               ? dot_added(0, camera_dot_of(painter->camera, at))
                               : (uint32_t)motes->glyphs[noise % strlen(motes->glyphs)];
    painter_decorate(painter, camera_cell_of(painter->camera, at), glyph,
                     painter_tint(painter, &motes->paint, (int)(noise / 64 % RAMP_END)));
}

void scenery_draw_motes(const Painter *painter)
{
    const Area area = camera_tiles(painter->camera, 0);
    const int count =
        (int)(painter->theme->motes.percent * (float)PATCH_COLS * (float)PATCH_ROWS / 100);
    for (int number = 0; number < count; number++) {
        const Vec place = mote_place(painter, number);
        const int first_col =
            ceil_int(((float)area.first.col - place.x) / (float)PATCH_COLS) * PATCH_COLS;
        const int first_row =
            ceil_int(((float)area.first.row - place.y) / (float)PATCH_ROWS) * PATCH_ROWS;
        for (int row = first_row; row + floor_int(place.y) <= area.last.row; row += PATCH_ROWS)
            for (int col = first_col; col + floor_int(place.x) <= area.last.col; col += PATCH_COLS)
                draw_mote(painter, number, vec_add(place, (Vec){(float)col, (float)row}));
    }
}
