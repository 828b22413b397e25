#include "view/actors.h"

#include "core/rope/aim.h"
#include "core/terrain.h"
#include "view/tiles.h"

/* How far beyond the frame a ring is still marked at its edge. */
enum { PEEK_COLS = 8, PEEK_ROWS = 5, FLAP_TICKS = 12 };

static void draw_platform(Canvas *canvas, const Camera *camera, const Mover *mover, int tick,
                          Look look)
{
    const Spot left = mover_spot(mover, tick);
    const int first = max_int(0, camera->corner.col - left.col);
    for (int i = first; i < min_int(mover->width, first + camera->frame.cols); i++) {
        const uint32_t ascii = mover->width == 1       ? '#'
                               : i == 0                ? '['
                               : i == mover->width - 1 ? ']'
                                                       : '=';
        camera_mark(camera, canvas, (Spot){left.col + i, left.row}, look.unicode ? 0x2588 : ascii,
                    INK_WOOD);
    }
}

static Sprite mover_sprite(const Mover *mover, int tick, Look look)
{
    const uint32_t wings = look.effects && tick / FLAP_TICKS % 2 ? 'M' : 'W';
    switch (mover->kind) {
    case MOVER_RING:
        return tiles_sprite(TILE_RING);
    case MOVER_BAT:
        return (Sprite){wings, wings, INK_CREATURE};
    case MOVER_URCHIN:
        return tiles_sprite(TILE_URCHIN);
    default:
        return tiles_sprite(TILE_BEETLE);
    }
}

void actors_draw_movers(Canvas *canvas, const Camera *camera, const World *world, Look look)
{
    for (int i = 0; i < world->map->mover_count; i++) {
        const Mover *mover = &world->map->movers[i];

        const Sprite sprite = mover_sprite(mover, world->tick, look);
        if (mover->kind == MOVER_PLATFORM)
            draw_platform(canvas, camera, mover, world->tick, look);
        else if (!(world->stomped >> i & 1))
            camera_mark(camera, canvas, mover_spot(mover, world->tick), sprite_glyph(sprite, look),
                        sprite.ink);
    }
}

static Spot at_edge(const Camera *camera, Spot spot)
{
    const Rect frame = camera->frame;
    const Spot screen = camera_to_screen(camera, spot);
    return (Spot){clamp_int(screen.col, frame.col, frame.col + frame.cols - 1),
                  clamp_int(screen.row, frame.row, frame.row + frame.rows - 1)};
}

static void peek_at(Canvas *canvas, const Camera *camera, Spot ring)
{
    const Rect frame = camera->frame;
    const Rect near = {frame.col - PEEK_COLS, frame.row - PEEK_ROWS, frame.cols + 2 * PEEK_COLS,
                       frame.rows + PEEK_ROWS};
    const Spot screen = camera_to_screen(camera, ring);
    if (rect_holds(near, screen) && !rect_holds(frame, screen))
        canvas_put(canvas, at_edge(camera, ring), 'o', pen_of(INK_RING, PAPER_CHOSEN));
}

static void peek_at_rings(Canvas *canvas, const Camera *camera, const World *world)
{
    const Map *map = world->map;
    const Spot corner = camera->corner;
    const int end = corner.col + camera->frame.cols + PEEK_COLS;
    for (int row = corner.row - PEEK_ROWS; row < corner.row + camera->frame.rows; row++)
        for (Spot spot = {corner.col - PEEK_COLS, row}; spot.col < end; spot.col++)
            if (map_tile(map, spot) == TILE_RING)
                peek_at(canvas, camera, spot);
    for (int i = 0; i < map->mover_count; i++)
        if (map->movers[i].kind == MOVER_RING)
            peek_at(canvas, camera, mover_spot(&map->movers[i], world->tick));
}

/* Open air is always to be had, so it gets no mark. */
static bool is_marked(const World *world, Anchor *target)
{
    if (!world_is_live(world) || !aim_by_itself(world, target))
        return false;
    const Tile tile = map_tile(world->map, target->spot);
    return target->mover != NO_MOVER || tile == TILE_RING || tile_has(tile, TRAIT_GRIP);
}

void actors_draw_anchors(Canvas *canvas, const Camera *camera, const World *world)
{
    Anchor target;
    if (world->tuning.hook == HOOK_NONE)
        return;
    peek_at_rings(canvas, camera, world);
    if (!is_marked(world, &target))
        return;
    const Spot spot = camera_to_map(camera, at_edge(camera, target.spot));
    for (int side = -1; side <= 1; side += 2) {
        const Spot beside = {spot.col + side, spot.row};
        if (!tile_has(map_tile(world->map, beside), TRAIT_HAZARD))
            camera_mark(camera, canvas, beside, side < 0 ? '(' : ')', INK_TARGET);
    }
}

void actors_draw_ghost(Canvas *canvas, const Camera *camera, const Map *map, Vec at)
{
    const Spot spot = spot_of(at);
    if (!tile_has(map_tile(map, spot), TRAIT_HAZARD))
        camera_mark(camera, canvas, spot, '&', INK_GHOST);
}

void actors_draw_player(Canvas *canvas, const Camera *camera, const World *world)
{
    const Spot spot = spot_of(terrain_drawn_at(world));
    const Spot screen = at_edge(camera, spot);
    const int rows_above = camera->corner.row - spot.row;
    if (world->dead_ticks)
        canvas_put(canvas, screen, 'x', pen_of(INK_PLAYER, PAPER_ALARM));
    else if (rows_above > 0)
        canvas_printf(canvas, screen, 8, pen_of(INK_PLAYER, PAPER_CHOSEN), "^%d", rows_above);
    else
        canvas_mark(canvas, screen, '@', INK_PLAYER);
}
