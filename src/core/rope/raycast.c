#include "core/rope/raycast.h"

#include "core/terrain.h"

static const double graze = 1.0 / 128;

static double margin_for(RayKind kind)
{
    return kind == RAY_HOOK ? graze : -graze;
}

static double within(double n, double a, double b)
{
    const double low = a < b ? a : b;
    const double high = a < b ? b : a;
    return n < low ? low : n > high ? high : n;
}

/* The cells of that size, grown by `margin`, that the stretch from a to b meets, in its order. */
static inline void span(double a, double b, double size, double margin, int *first, int *count)
{
    const int low = floor_int(((a < b ? a : b) - margin) / size);
    const int high = ceil_int(((a < b ? b : a) + margin) / size) - 1;
    *first = a <= b ? low : high;
    *count = high - low + 1;
}

static bool stops(const World *world, Spot spot, RayKind kind)
{
    return kind == RAY_HOOK ? terrain_is_solid(world, spot)
                            : tile_has(map_tile(world->map, spot), TRAIT_WALL);
}

/* The part of the line that is in one row. */
static bool blocked_in_row(const World *world, Vec from, Vec to, RayKind kind, Spot *spot)
{
    const double margin = margin_for(kind);
    const bool level = from.y == to.y;
    const double slope = level ? 0 : ((double)to.x - from.x) / ((double)to.y - from.y);
    const double top = within(spot->row * CELL_HEIGHT - margin, from.y, to.y);
    const double bottom = within((spot->row + 1) * CELL_HEIGHT + margin, from.y, to.y);
    const double in = from.x + ((from.y < to.y ? top : bottom) - from.y) * slope;
    const double out = level ? to.x : from.x + ((from.y < to.y ? bottom : top) - from.y) * slope;
    int cols = 0;
    span(in, out, CELL_WIDTH, margin, &spot->col, &cols);
    for (; cols > 0; cols--, spot->col += in <= out ? 1 : -1)
        if (stops(world, *spot, kind))
            return true;
    return false;
}

bool raycast_blocked(const World *world, Vec from, Vec to, RayKind kind, Spot *blocker)
{
    const int way = from.y <= to.y ? 1 : -1;
    int row = 0;
    int rows = 0;
    span(from.y, to.y, CELL_HEIGHT, margin_for(kind), &row, &rows);
    for (; rows > 0; rows--, row += way) {
        Spot spot = {0, row};
        if (blocked_in_row(world, from, to, kind, &spot)) {
            *blocker = spot;
            return true;
        }
    }
    return false;
}
