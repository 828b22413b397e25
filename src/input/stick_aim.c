#include "input/stick_aim.h"

#include "core/rings.h"
#include "core/rope/aim.h"

/* Of the widest angle, 25 degrees, by which the stick may be off a ring. */
static const float least_cosine = 0.906F;

typedef struct {
    Vec way, point;
    float cosine;
} Sighting;

static void sight(Sighting *best, const World *world, Vec ring)
{
    const float cosine = vec_dot(vec_unit(vec_sub(ring, world->hero.body.at)), best->way);
    const bool is_held =
        world->hero.rope.held && vec_distance(ring, world->hero.rope.anchor.at) < CELL_WIDTH;
    Anchor anchor;
    if (cosine > best->cosine && !is_held && aim_at(world, &world->hero, ring, &anchor) &&
        vec_equal(anchor.at, ring))
        *best = (Sighting){best->way, ring, cosine};
}

Vec stick_aim_point(const World *world, Vec way)
{
    const Map *map = world->map;
    const float reach = world->tuning.rope_reach;
    const Area area = area_under(box_around(world->hero.body.at, reach, reach));
    Sighting best = {way, vec_add(world->hero.body.at, vec_scale(way, reach)), least_cosine};
    for (int i = 0; i < map->mover_count; i++)
        if (rings_mover_holds(world, &world->hero, i))
            sight(&best, world, rings_mover_centre(world, i));
    for (int row = max_int(0, area.first.row); row <= min_int(area.last.row, map->rows - 1); row++)
        for (Spot spot = {max_int(0, area.first.col), row};
             spot.col <= min_int(area.last.col, map->cols - 1); spot.col++)
            if (tile_has(map_tile(map, spot), TRAIT_RING))
                sight(&best, world, spot_centre(spot));
    return (Vec){roundf(best.point.x), roundf(best.point.y)};
}
