#include "view/world/pointers.h"

#include "core/bird.h"
#include "view/world/hero.h"

/* More than this many would hide the level. */
enum { MOST_POINTERS = 12 };

/* Where the line from the hero leaves the frame, so that to head for it is to head for the thing.
 */
static void point_to(const Painter *painter, const World *world, Vec at, char symbol, Paper paper)
{
    const Rect frame = painter->camera->frame;
    const Spot from = camera_nearest_cell(painter->camera, hero_head_cell(painter->camera, world));
    const Spot to = camera_cell_of(painter->camera, at);
    const Spot edge = camera_nearest_cell(painter->camera, to);
    if (spot_equal(to, edge))
        return;
    const Vec way = {(float)(to.col - from.col), (float)(to.row - from.row)};
    const float across = edge.col == to.col ? 1 : (float)(edge.col - from.col) / way.x;
    const float down = edge.row == to.row ? 1 : (float)(edge.row - from.row) / way.y;
    const Vec reach = vec_scale(way, min_float(across, down));
    const Spot cell = {
        clamp_int(from.col + floor_int(reach.x + 0.5F), frame.col + 1, frame.col + frame.cols - 2),
        from.row + floor_int(reach.y + 0.5F)};
    /* The arrows of the keyboard are spikes here, so these are made of other strokes. */
    const char *const strokes = across < down ? way.x < 0 ? "(-" : "-)" : way.y < 0 ? "/\\" : "\\/";
    const char glyphs[] = {strokes[0], symbol, strokes[1]};
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        const Spot spot = {cell.col - 1 + i, cell.row};
        if (painter_role(painter, spot) != ROLE_HARM)
            painter_put(painter, spot, (uint32_t)glyphs[i], paper, ROLE_THING);
    }
}

void pointers_draw(const Painter *painter, const World *world)
{
    const Map *map = world->map;
    const Mover *bird = map_bird(map);
    if (bird && bird_is_far(world, &world->hero))
        point_to(painter, world, mover_centre(bird, world->flight.ticks), 'W', PAPER_RING);
    if (map->goal != GOAL_GEMS)
        return;
    for (int gem = 0, shown = 0; gem < map->gem_count && shown < MOST_POINTERS; gem++) {
        if (world_has_gem(world, gem))
            continue;
        point_to(painter, world, spot_centre(map->gems[gem]), '*', PAPER_GEM);
        shown++;
    }
    if (world_exit_is_open(world))
        point_to(painter, world, spot_centre(map->exit), 'E', PAPER_EXIT);
}
