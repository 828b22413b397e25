#include "view/world/actors.h"

#include "core/bird.h"
#include "core/line.h"
#include "core/rings.h"
#include "view/world/sprite.h"
#include "view/world/tiles.h"

bool actors_bird_trembles(const World *world)
{
    enum { BEAT_TICKS = 6 };
    return bird_is_restless(world) && world->flight.ticks / BEAT_TICKS % 2;
}

/* What the bird carries is gone while she shakes, and her rings blink before it, and go behind
 * rock. */
static bool is_shown(const World *world, int index)
{
    const Mover *mover = &world->map->movers[index];
    if (mover->kind == MOVER_BIRD || world->stomped >> index & 1)
        return false;
    const Tile tile = map_tile(world->map, mover_spot(mover, world_clock(world, mover)));
    return mover->course.kind != COURSE_FLIGHT ||
           !(bird_shakes_in(world, 0) ||
             (mover->kind != MOVER_PLATFORM && tile_has(tile, TRAIT_WALL | TRAIT_HAZARD)) ||
             (mover_is_ring(mover) && actors_bird_trembles(world)));
}

Spot actors_corner(const Painter *painter, const World *world, int mover)
{
    /* The middle of the square's first cell. */
    const float share = (1 - 1.0F / (float)painter->camera->zoom) / 2;
    return camera_cell_of(painter->camera, vec_sub(rings_mover_centre(world, mover),
                                                   (Vec){share * CELL_WIDTH, share * CELL_HEIGHT}));
}

/* Its top is in the row below whoever stands on it. */
static void draw_platform(const Painter *painter, const World *world, int index)
{
    const Mover *mover = &world->map->movers[index];
    const Camera *camera = painter->camera;
    const Box box = mover_box(mover, world_clock(world, mover));
    const int width = mover->width * camera->zoom;
    const int left = actors_corner(painter, world, index).col;
    const int top = camera_feet_of(camera, (Vec){0, (float)box.top - CLEAR_Y}).row + 1;
    const bool is_back = mover->course.kind == COURSE_FLIGHT;
    const int end = min_int(width, camera->frame.col + camera->frame.cols - left);
    for (int row = 0; row < camera->zoom; row++) {
        for (int col = max_int(0, camera->frame.col - left); col < end; col++) {
            const uint32_t glyph = is_back            ? (row ? ')' : '"')
                                   : width == 1       ? '#'
                                   : col == 0         ? '['
                                   : col == width - 1 ? ']'
                                   : row == 0         ? '='
                                   : col % 4 == 2     ? 'o'
                                                      : '_';
            if (!is_back || painter_role(painter, (Spot){left + col, top + row}) == ROLE_AIR)
                painter_put(painter, (Spot){left + col, top + row}, glyph,
                            is_back ? PAPER_FEATHERS : PAPER_LIFT, ROLE_THING);
        }
    }
}

static void draw_rail(const Painter *painter, const Mover *mover)
{
    const Spot from = camera_cell_of(painter->camera, spot_centre(mover->from));
    for (Line line =
             line_between(from, camera_cell_of(painter->camera, spot_centre(mover_stop(mover, 0))));
         line_next(&line);)
        if (painter_role(painter, line.at) == ROLE_AIR)
            painter_mark(painter, line.at,
                         spot_equal(line.at, line.end) ? ']'
                         : line.step.row               ? '\''
                                                       : '-',
                         INK_SILVER, ROLE_THING);
}

static void draw_mover(const Painter *painter, const World *world, int index)
{
    const Mover *mover = &world->map->movers[index];
    const int tick = world_clock(world, mover);
    const bool is_ring = mover_is_ring(mover);
    const Sprite *sprite = is_ring ? sprite_of(SPRITE_TILE + TILE_RING)
                                   : sprite_of(SPRITE_CREATURE + (int)mover->kind);
    Placing placing = sprite_in_square(painter, sprite, actors_corner(painter, world, index),
                                       is_ring ? ROLE_THING : ROLE_HARM);
    placing.mirrored = !is_ring && mover_centre(mover, tick + 1).x < mover_centre(mover, tick).x;
    placing.in_front = true;
    sprite_draw(painter, sprite, placing);
}

void actors_draw_glows(const Painter *painter, const World *world)
{
    for (int i = 0; i < world->map->mover_count; i++)
        if (mover_is_ring(&world->map->movers[i]) && is_shown(world, i))
            tiles_draw_ring_glow(painter, actors_corner(painter, world, i));
}

void actors_draw(const Painter *painter, const World *world)
{
    for (int i = 0; i < world->map->mover_count; i++) {
        const Mover *mover = &world->map->movers[i];
        if (!is_shown(world, i))
            continue;
        if (mover->kind == MOVER_RAIL)
            draw_rail(painter, mover);
        if (mover->kind == MOVER_PLATFORM)
            draw_platform(painter, world, i);
        else
            draw_mover(painter, world, i);
    }
}
