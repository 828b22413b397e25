#include "generate/leg.h"

#include <stdlib.h>

#include "base/memory.h"

void leg_free(Leg *leg)
{
    free(leg->columns);
    props_free(&leg->props);
    *leg = (Leg){0};
}

int leg_floor(const Leg *leg)
{
    return leg->cols ? leg->columns[leg->cols - 1].floor : 0;
}

int leg_extend(Leg *leg, int cols, int floor)
{
    const int first = leg->cols;
    leg->columns =
        memory_reserve(leg->columns, &leg->capacity, (size_t)first + (size_t)cols, sizeof(Column));
    while (leg->cols < first + cols)
        leg->columns[leg->cols++] = (Column){.floor = floor, .headroom = floor - STANDING_ROOM};
    return first;
}

void leg_make_room(Leg *leg, int first_col, int last_col, int row)
{
    for (int col = max_int(0, first_col); col <= min_int(last_col, leg->cols - 1); col++)
        leg->columns[col].headroom = min_int(leg->columns[col].headroom, row);
}

void leg_fix_roof(Leg *leg, int col, int row)
{
    leg->columns[col].roof = row;
    leg->columns[col].has_fixed_roof = true;
}

void leg_add_zone(Leg *leg, int first_col, int last_col, char digit)
{
    assert(leg->zone_count < COUNT_OF(leg->zones));
    const int floor = leg->columns[first_col].floor;
    Area area = {{first_col, floor}, {last_col, floor}};
    for (int col = first_col - 1; col <= last_col + 1; col++) {
        area.first.row = min_int(area.first.row, leg->columns[col].roof - 1);
        area.last.row = max_int(area.last.row, leg->columns[col].floor + 1);
    }
    leg->zones[leg->zone_count++] = area;
    props_link(&leg->props, area.first, digit, area.last, (char)(digit + 1));
}

void leg_extent(const Leg *leg, int col, int *top, int *bottom)
{
    *top = leg->columns[col].roof;
    *bottom = leg->columns[col].floor;
    for (const Area *zone = leg->zones; zone < leg->zones + leg->zone_count; zone++) {
        if (col >= zone->first.col - 1 && col <= zone->last.col + 1) {
            *top = min_int(*top, zone->first.row);
            *bottom = max_int(*bottom, zone->last.row);
        }
    }
}

typedef struct {
    Document *document;
    Placement placement;
} Brush;

static void paint(Brush brush, int col, int first_row, int last_row, char symbol)
{
    for (int row = first_row; row <= last_row; row++)
        *document_cell(brush.document, placed(brush.placement, (Spot){col, row})) =
            (uint32_t)symbol;
}

static bool is_pit(const Column *column)
{
    return column->ground == GROUND_SPIKES || column->ground == GROUND_SOFT;
}

/* The roof over a pit is slick, or it would be the way. A soft pit has a ladder at every wall. */
void leg_carve(const Leg *leg, Document *document, Placement placement, char slick, bool has_roof)
{
    const Brush brush = {document, placement};
    for (int col = 0; col < leg->cols; col++) {
        const Column *here = &leg->columns[col];
        const Column *left = &leg->columns[max_int(0, col - 1)];
        const Column *right = &leg->columns[min_int(leg->cols - 1, col + 1)];
        paint(brush, col, has_roof ? here->roof + 1 : -placement.origin.row, here->floor - 1, ' ');
        if (has_roof && here->ground != GROUND_LEDGE)
            paint(brush, col, min_int(here->roof, min_int(left->roof, right->roof) + 1), here->roof,
                  slick);
        if (here->ground == GROUND_SPIKES)
            paint(brush, col, here->floor - 1, here->floor - 1, '^');
        if (here->ground == GROUND_SOFT && !is_pit(left))
            paint(brush, col, left->floor, here->floor - 1, 'H');
        if (here->ground == GROUND_SOFT && !is_pit(right))
            paint(brush, col, right->floor, here->floor - 1, 'H');
    }
}

void leg_open_pits(const Leg *leg, Document *document, Placement placement)
{
    enum { MOST_ROWS = 22 };
    for (int col = 0; col < leg->cols; col++) {
        const Column *here = &leg->columns[col];
        const int first = here->floor + (here->ground == GROUND_PILLAR ? 2 : 0);
        for (int row = first; here->ground != GROUND_LEDGE && row < first + MOST_ROWS; row++) {
            const Spot spot = placed(placement, (Spot){col, row});
            if (document_holds(document, spot) && *document_cell(document, spot) == ' ') {
                paint((Brush){document, placement}, col, first, row, ' ');
                break;
            }
        }
    }
}
