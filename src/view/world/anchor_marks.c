#include "view/world/anchor_marks.h"

#include "core/rings.h"
#include "core/rope/aim.h"
#include "view/world/actors.h"
#include "view/world/sprite.h"
#include "view/world/tiles.h"

/* How many tiles beyond the frame a ring is still marked at its edge. */
enum { PEEK_COLS = 8, PEEK_ROWS = 5 };
enum { LEAST_MARK_TICKS = 20 };

static Spot corner_of(const Painter *painter, const World *world, Anchor anchor)
{
    return anchor.mover == NO_MOVER ? camera_to_screen(painter->camera, anchor.spot)
                                    : actors_corner(painter, world, anchor.mover);
}

Spot anchor_marks_cell(const Painter *painter, const World *world, Anchor anchor)
{
    const int zoom = painter->camera->zoom;
    const Spot corner = corner_of(painter, world, anchor);
    const Spot cell = camera_cell_of(painter->camera, anchor.at);
    if (rings_is_ring(world->map, anchor))
        return (Spot){corner.col + zoom / 2, corner.row + zoom / 2};
    return (Spot){clamp_int(cell.col, corner.col, corner.col + zoom - 1),
                  clamp_int(cell.row, corner.row, corner.row + zoom - 1)};
}

/* Its middle row goes through the cell. */
static void draw_mark(const Painter *painter, SpriteId id, Spot cell)
{
    const int zoom = painter->camera->zoom;
    const int rows_below = id == SPRITE_RING_MARK && zoom > 1;
    sprite_draw(painter, sprite_of((int)id),
                (Placing){.foot = {cell.col - zoom / 2, cell.row + rows_below},
                          .width = zoom,
                          .role = ROLE_THING,
                          .in_front = true,
                          .is_mark = true});
}

/* A ring that does something keeps its own look inside the mark. */
static void redraw_special_ring(const Painter *painter, const World *world, const Effects *effects,
                                Anchor anchor)
{
    if (anchor.mover == NO_MOVER && rings_is_ring(world->map, anchor) &&
        map_tile(world->map, anchor.spot) != TILE_RING)
        tiles_draw_one(painter, world, effects, anchor.spot);
}

static void peek_at(const Painter *painter, const World *world, Anchor ring)
{
    const Rect frame = painter->camera->frame;
    const int zoom = painter->camera->zoom;
    const Rect near = {frame.col - PEEK_COLS * zoom, frame.row - PEEK_ROWS * zoom,
                       frame.cols + 2 * PEEK_COLS * zoom, frame.rows + PEEK_ROWS * zoom};
    const Spot cell = anchor_marks_cell(painter, world, ring);
    const Spot edge = camera_nearest_cell(painter->camera, cell);
    if (rect_holds(near, cell) && !rect_holds(frame, cell) &&
        painter_role(painter, edge) != ROLE_HARM)
        painter_put(painter, edge, 'o', PAPER_RING, ROLE_THING);
}

static void peek_at_rings(const Painter *painter, const World *world)
{
    const Map *map = world->map;
    const Area seen = camera_tiles(painter->camera, 0);
    for (int row = seen.first.row - PEEK_ROWS; row <= seen.last.row; row++)
        for (Spot spot = {seen.first.col - PEEK_COLS, row}; spot.col <= seen.last.col + PEEK_COLS;
             spot.col++)
            if (tile_has(map_tile(map, spot), TRAIT_RING) && rings_is_whole(world, spot))
                peek_at(painter, world, (Anchor){spot_centre(spot), spot, NO_MOVER});
    for (int i = 0; i < map->mover_count; i++)
        if (rings_mover_holds(world, &world->hero, i))
            peek_at(painter, world, (Anchor){.mover = i});
}

/* Open air is always to be had, so it gets no mark. */
static bool find_target(const World *world, const MarkMemory *memory, Anchor *target)
{
    return world_is_live(world) && world->hero.hook.return_ticks == 0 &&
           (memory->is_aimed ? aim_at(world, &world->hero, memory->aim, target)
                             : aim_by_itself(world, &world->hero, target)) &&
           (rings_is_ring(world->map, *target) ||
            tile_has(map_tile(world->map, target->spot), TRAIT_GRIP));
}

void anchor_marks_step(MarkMemory *memory, const World *world)
{
    Anchor target;
    const bool is_wanted = find_target(world, memory, &target);
    memory->ticks_left =
        is_wanted && !memory->was_wanted ? LEAST_MARK_TICKS : max_int(0, memory->ticks_left - 1);
    if (!world_is_live(world) || world->events & (DID_THROW | DID_MISS))
        memory->ticks_left = 0;
    memory->anchor = is_wanted ? target : memory->anchor;
    memory->was_wanted = is_wanted;
}

static void draw_aim(const Painter *painter, const World *world, Vec aim)
{
    const Vec way = vec_unit(vec_sub(aim, world->hero.body.at));
    for (int i = 2; i <= 4; i++)
        painter_decorate_in_ink(
            painter,
            camera_cell_of(
                painter->camera,
                vec_add(world->hero.body.at, vec_scale(way, (float)(i * CELL_HEIGHT * 3) / 4))),
            '.', INK_RING);
}

void anchor_marks_draw(const Painter *painter, const World *world, const Effects *effects,
                       const MarkMemory *memory)
{
    const Anchor held = world->hero.rope.anchor;
    Anchor target;
    if (world->tuning.hook == HOOK_NONE)
        return;
    peek_at_rings(painter, world);
    if (memory->is_aimed)
        draw_aim(painter, world, memory->aim);
    const bool is_wanted = find_target(world, memory, &target);
    target = is_wanted ? target : memory->anchor;
    if (is_wanted || memory->ticks_left > 0) {
        draw_mark(painter, rings_is_ring(world->map, target) ? SPRITE_RING_MARK : SPRITE_ROCK_MARK,
                  camera_nearest_cell(painter->camera, anchor_marks_cell(painter, world, target)));
        redraw_special_ring(painter, world, effects, target);
    }
    if (climber_hangs_on_hook(&world->hero) && rings_is_ring(world->map, held)) {
        draw_mark(painter, SPRITE_HELD_RING, anchor_marks_cell(painter, world, held));
        redraw_special_ring(painter, world, effects, held);
    } else if (climber_hangs_on_hook(&world->hero)) {
        painter_put(painter, anchor_marks_cell(painter, world, held), '+', PAPER_TARGET,
                    ROLE_THING);
    }
}
