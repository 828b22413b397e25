#include "core/sight.h"

#include "core/terrain.h"

static const double graze = 1.0 / 128;

static double within(double n, double a, double b)
{
    const double low = a < b ? a : b;
    const double high = a < b ? b : a;
    return n < low ? low : n > high ? high : n;
}

/* The cells of that size, grown by `margin`, that the stretch from a to b meets, in its order. */
static void span(double a, double b, double size, double margin, int *first, int *count)
{
    const int low = floor_int(((a < b ? a : b) - margin) / size);
    const int high = ceil_int(((a < b ? b : a) + margin) / size) - 1;
    *first = a <= b ? low : high;
    *count = high - low + 1;
}

bool sight_blocked(const World *world, Vec from, Vec to, Sight sight, Spot *blocker)
{
    const double margin = sight == SIGHT_HOOK ? graze : -graze;
    const bool level = from.y == to.y;
    const double slope = level ? 0 : ((double)to.x - from.x) / ((double)to.y - from.y);
    Spot spot;
    int rows = 0;
    span(from.y, to.y, CELL_HEIGHT, margin, &spot.row, &rows);

    for (; rows > 0; rows--, spot.row += from.y <= to.y ? 1 : -1) {
        const double top = within(spot.row * CELL_HEIGHT - margin, from.y, to.y);
        const double bottom = within((spot.row + 1) * CELL_HEIGHT + margin, from.y, to.y);
        const double in = from.x + ((from.y < to.y ? top : bottom) - from.y) * slope;
        const double out =
            level ? to.x : from.x + ((from.y < to.y ? bottom : top) - from.y) * slope;
        int cols = 0;
        span(in, out, CELL_WIDTH, margin, &spot.col, &cols);
        for (; cols > 0; cols--, spot.col += in <= out ? 1 : -1) {
            const Tile tile = map_tile(world->map, spot);
            if (tile != TILE_AIR && (sight == SIGHT_HOOK ? terrain_is_solid(world, spot)
                                                         : tile_has(tile, TRAIT_WALL))) {
                *blocker = spot;
                return true;
            }
        }
    }
    return false;
}
