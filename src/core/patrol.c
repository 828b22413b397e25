#include "core/patrol.h"

enum { WALK_TICKS_PER_CELL = 12 };

/* Walkers keep clear of where the player appears, so that nobody is killed on arrival. */
static bool can_walk(const Map *map, Spot spot, int way)
{
    for (int ahead = 0; ahead < 3; ahead++) {
        const Spot near = {spot.col + ahead * way, spot.row};
        if (map_tile(map, near) == TILE_CHECKPOINT || spot_equal(near, map->start))
            return false;
    }
    const Tile floor = map_tile(map, (Spot){spot.col, spot.row + 1});
    return !tile_has(map_tile(map, spot), TRAIT_WALL | TRAIT_GATE | TRAIT_HAZARD) &&
           (tile_has(floor, TRAIT_WALL) || floor == TILE_PLATFORM || floor == TILE_LADDER);
}

static Spot end_of_patrol(const Map *map, Spot spot, int way)
{
    while (can_walk(map, (Spot){spot.col + way, spot.row}, way))
        spot.col += way;
    return spot;
}

void patrol_find_paths(Map *map)
{
    for (int i = 0; i < map->mover_count; i++) {
        Mover *walker = &map->movers[i];
        if (walker->course.leg_count > 0)
            continue;
        const Spot home = walker->from;
        walker->from = end_of_patrol(map, home, 1);
        const int cols = walker->from.col - end_of_patrol(map, home, -1).col;
        walker->course = (Course){
            .phase = (walker->from.col - home.col) * WALK_TICKS_PER_CELL,
            .leg_count = 1,
            .legs = {{.end = {-cols, 0}, .end_tick = max_int(1, cols * WALK_TICKS_PER_CELL)}}};
    }
}
