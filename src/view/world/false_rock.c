#include "view/world/false_rock.h"

#include <stdlib.h>

enum { SEEN_COLS = 12, SEEN_ROWS = 4 };

static bool is_beside_false_rock(const Map *map, Spot spot)
{
    for (int col = spot.col - 1; col <= spot.col + 1; col++)
        if (map_tile(map, (Spot){col, spot.row}) == TILE_FALSE_ROCK)
            return true;
    return false;
}

bool false_rock_hides(const World *world, Spot spot)
{
    const Tile tile = map_tile(world->map, spot);
    const Spot body = spot_of(world->hero.body.at);
    if (tile != TILE_FALSE_ROCK && (tile != TILE_SECRET || !is_beside_false_rock(world->map, spot)))
        return false;
    return abs(spot.col - body.col) > SEEN_COLS || abs(spot.row - body.row) > SEEN_ROWS ||
           !is_beside_false_rock(world->map, body);
}
