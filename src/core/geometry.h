/* Space and time. Lengths are units, with y growing down; speeds are units a tick. */
#pragma once

#include "base/maths.h"

/* Macros, since they meet floats everywhere, and compilers warn of an enum that does. */
#define TICKS_PER_SECOND 60
#define MAX_RUN_TICKS (24 * 60 * 60 * TICKS_PER_SECOND)
#define CELL_WIDTH 8
#define CELL_HEIGHT 16
#define BODY_HALF_WIDTH 2
#define BODY_HALF_HEIGHT 6
/* From the body's centre to the nearest that a solid may be: one unit clear. */
#define CLEAR_X (BODY_HALF_WIDTH + 1)
#define CLEAR_Y (BODY_HALF_HEIGHT + 1)

typedef enum { AXIS_X, AXIS_Y } Axis;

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

static inline bool spot_equal(Spot a, Spot b)
{
    return a.col == b.col && a.row == b.row;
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

/* 0 if its corners are the wrong way round. */
static inline int area_cells(Area area)
{
    return max_int(0, area.last.col - area.first.col + 1) *
           max_int(0, area.last.row - area.first.row + 1);
}

static inline bool area_holds(Area area, Spot spot)
{
    return spot.col >= area.first.col && spot.col <= area.last.col && spot.row >= area.first.row &&
           spot.row <= area.last.row;
}

static inline bool areas_overlap(Area a, Area b)
{
    return a.first.col <= b.last.col && b.first.col <= a.last.col && a.first.row <= b.last.row &&
           b.first.row <= a.last.row;
}

/* The least that holds both cells. */
static inline Area area_between(Spot a, Spot b)
{
    return (Area){{min_int(a.col, b.col), min_int(a.row, b.row)},
                  {max_int(a.col, b.col), max_int(a.row, b.row)}};
}

/* The least that holds both areas. */
static inline Area area_around(Area a, Area b)
{
    return (Area){{min_int(a.first.col, b.first.col), min_int(a.first.row, b.first.row)},
                  {max_int(a.last.col, b.last.col), max_int(a.last.row, b.last.row)}};
}
