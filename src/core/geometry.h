/* Space and time. Lengths are units, with y growing down; speeds are units a tick. */
#ifndef GRAPNEL_CORE_GEOMETRY_H
#define GRAPNEL_CORE_GEOMETRY_H

#include <float.h>
#include <math.h>
#include <stdbool.h>

/* A replay must give the same bits on every machine. */
#ifdef __FAST_MATH__
#error "-ffast-math changes the motion, so replays would not verify"
#endif
_Static_assert(FLT_EVAL_METHOD == 0, "floats must not be widened: use -msse2 -mfpmath=sse");

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    TICKS_PER_SECOND = 60,
    MAX_RUN_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
    CELL_WIDTH = 8,
    CELL_HEIGHT = 16,
    BODY_HALF_WIDTH = 2,
    BODY_HALF_HEIGHT = 6,
    /* From the body's centre to the nearest that a solid may be: one unit clear. */
    CLEAR_X = BODY_HALF_WIDTH + 1,
    CLEAR_Y = BODY_HALF_HEIGHT + 1,
};

typedef enum { AXIS_X, AXIS_Y } Axis;

typedef struct {
    float x, y;
} Vec;

/* A cell of a grid, counted from 0. */
typedef struct {
    int col, row;
} Spot;

/* The cells from `first` to `last`, both included. */
typedef struct {
    Spot first, last;
} Area;

/* Doubles, so that a float plus a whole number of units is exact. */
typedef struct {
    double left, top, right, bottom;
} Box;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}
static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}
static inline int clamp_int(int n, int low, int high)
{
    return max_int(low, min_int(n, high));
}
static inline int wrap_int(int n, int count)
{
    return (n % count + count) % count;
}
static inline int floor_int(double n)
{
    return (int)n - (n < (int)n);
}
static inline int ceil_int(double n)
{
    return (int)n + (n > (int)n);
}
static inline int sign_of(double n)
{
    return (n > 0) - (n < 0);
}
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}
static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float n, float low, float high)
{
    return max_float(low, min_float(n, high));
}

static inline float approach(float from, float to, float step)
{
    return from < to ? min_float(from + step, to) : max_float(from - step, to);
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}
static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}
static inline Vec vec_scale(Vec v, float by)
{
    return (Vec){v.x * by, v.y * by};
}
static inline float vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}
static inline float vec_length(Vec v)
{
    return sqrtf(vec_dot(v, v));
}
static inline float vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}
static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}
static inline bool spot_equal(Spot a, Spot b)
{
    return a.col == b.col && a.row == b.row;
}

/* The vector of length 1 along `v`; straight down if `v` has no length. */
static inline Vec vec_unit(Vec v)
{
    const float length = vec_length(v);
    return length > 1e-6F ? vec_scale(v, 1 / length) : (Vec){0, 1};
}

static inline Spot spot_of(Vec at)
{
    return (Spot){floor_int(at.x / CELL_WIDTH), floor_int(at.y / CELL_HEIGHT)};
}

static inline Vec spot_corner(Spot spot)
{
    return (Vec){(float)spot.col * CELL_WIDTH, (float)spot.row * CELL_HEIGHT};
}

static inline Vec spot_centre(Spot spot)
{
    return vec_add(spot_corner(spot), (Vec){CELL_WIDTH / 2.0F, CELL_HEIGHT / 2.0F});
}

/* Where a body rests in a cell that has a floor. */
static inline Vec spot_rest(Spot spot)
{
    return vec_add(spot_corner(spot), (Vec){CELL_WIDTH / 2.0F, CELL_HEIGHT - CLEAR_Y});
}

static inline Box box_around(Vec at, double half_width, double half_height)
{
    return (Box){at.x - half_width, at.y - half_height, at.x + half_width, at.y + half_height};
}

/* Boxes that only share an edge do not overlap. */
static inline bool boxes_overlap(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline Area area_under(Box box)
{
    return (Area){{floor_int(box.left / CELL_WIDTH), floor_int(box.top / CELL_HEIGHT)},
                  {ceil_int(box.right / CELL_WIDTH) - 1, ceil_int(box.bottom / CELL_HEIGHT) - 1}};
}

static inline bool area_holds(Area area, Spot spot)
{
    return spot.col >= area.first.col && spot.col <= area.last.col && spot.row >= area.first.row &&
           spot.row <= area.last.row;
}

#endif
