#include "generate/roof.h"

#include <stdlib.h>

enum { CLEARANCE = 2, WIDEST_BAY = 44 };

static void set_roof(Column *column, int row)
{
    if (!column->has_fixed_roof)
        column->roof = row;
}

/* The lowest roof that clears the headroom, and falls a row in two columns at most. */
static int sloping_roof(const Leg *leg, int col)
{
    enum { FURTHEST = 40 };
    int row = leg->columns[col].headroom;
    for (int near = max_int(0, col - FURTHEST); near < min_int(leg->cols, col + FURTHEST); near++)
        row = min_int(row, leg->columns[near].headroom + abs(col - near) / 2);
    return row - CLEARANCE;
}

static void build_cave(Leg *leg, Dice *dice)
{
    int hollow = 2;
    int drip = dice_between(dice, 4, 12); /* the column of the next stalactite */
    for (int col = 0; col < leg->cols; col++) {
        if (col % 4 == 0)
            hollow = clamp_int(hollow + dice_between(dice, -1, 1), 1, 3);
        if (col > drip + 1)
            drip += dice_between(dice, 5, 17);
        const int rise = col == drip ? 0 : abs(col - drip) == 1 ? hollow - 1 : hollow;
        set_roof(&leg->columns[col], sloping_roof(leg, col) - rise);
    }
}

static void build_bay(Column *columns, int cols, RoofStyle style)
{
    enum { BEAM_GAP = 11 };
    int lowest = columns[0].headroom;
    for (int col = 0; col < cols; col++)
        lowest = min_int(lowest, columns[col].headroom);
    for (int col = 0; col < cols; col++) {
        const int from_end = min_int(col, cols - 1 - col);
        const int arch = (from_end >= 1) + (from_end >= 2) + (from_end >= 4) + (from_end >= 7) +
                         (from_end >= 12);
        const int between_beams = from_end % BEAM_GAP < 1 + (from_end > 1) ? 0 : 2;
        set_roof(&columns[col], lowest - CLEARANCE - (style == ROOF_VAULT ? arch : between_beams));
    }
}

/* Each pit and each rest is cut into bays of an even width. */
static void build_bays(Leg *leg, RoofStyle style)
{
    for (int first = 0, end = 1; first < leg->cols; first = end++) {
        while (end < leg->cols && !leg->columns[end].starts_bay)
            end++;
        const int cols = end - first;
        const int bays = (cols + WIDEST_BAY - 1) / WIDEST_BAY;
        for (int bay = 0; bay < bays; bay++)
            build_bay(leg->columns + first + cols * bay / bays,
                      cols * (bay + 1) / bays - cols * bay / bays, style);
    }
}

void roof_build(Leg *leg, RoofStyle style, Dice *dice)
{
    if (style == ROOF_CAVE)
        build_cave(leg, dice);
    else
        build_bays(leg, style);
}
