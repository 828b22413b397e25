#include "edit/shapes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/line.h"

/* All at once, since growing a cell at a time would copy the grid each time. */
static void grow_to(Draft *draft, Spot last, uint32_t symbol)
{
    if (symbol != ' ')
        draft_resize(draft, max_int(draft->document.cols, last.col + 1),
                     max_int(draft->document.rows, last.row + 1));
}

void shape_dot(Draft *draft, Spot spot, uint32_t symbol)
{
    const Document *document = &draft->document;
    for (Spot other = {0, 0}; symbol == '@' && other.row < document->rows; other.row++)
        for (other.col = 0; other.col < document->cols; other.col++)
            if (*document_cell(document, other) == '@' && !spot_equal(other, spot))
                draft_put(draft, other, ' ');
    draft_put(draft, spot, symbol);
}

void shape_line(Draft *draft, Spot from, Spot to, uint32_t symbol)
{
    grow_to(draft, area_between(from, to).last, symbol);
    for (Line line = line_between(from, to); line_next(&line);)
        draft_put(draft, line.at, symbol);
}

void shape_rectangle(Draft *draft, Area area, uint32_t symbol)
{
    grow_to(draft, area.last, symbol);
    for (int row = area.first.row; row <= area.last.row; row++)
        for (int col = area.first.col; col <= area.last.col; col++)
            draft_put(draft, (Spot){col, row}, symbol);
}

static bool holds_symbol(const Document *document, Spot spot, uint32_t symbol)
{
    if (!document_holds(document, spot))
        return false;
    const uint32_t found = *document_cell(document, spot);
    return (found == '.' ? ' ' : found) == symbol;
}

/* A row at a time, keeping one seed for each stretch above and below. */
void shape_fill(Draft *draft, Spot spot, uint32_t symbol)
{
    const Document *document = &draft->document;
    if (!document_holds(document, spot) ||
        holds_symbol(document, spot, symbol == '.' ? ' ' : symbol))
        return;
    const uint32_t old = holds_symbol(document, spot, ' ') ? ' ' : *document_cell(document, spot);
    size_t capacity = 0;
    size_t count = 0;
    Spot *seeds = memory_reserve(NULL, &capacity, 1, sizeof *seeds);
    seeds[count++] = spot;
    while (count > 0) {
        Spot at = seeds[--count];
        bool seeded[2] = {false, false};
        while (holds_symbol(document, at, old) &&
               holds_symbol(document, (Spot){at.col - 1, at.row}, old))
            at.col--;
        for (; holds_symbol(document, at, old); at.col++) {
            draft_put(draft, at, symbol);
            for (int side = 0; side < 2; side++) {
                const Spot next = {at.col, at.row + 2 * side - 1};
                const bool open = holds_symbol(document, next, old);
                if (open && !seeded[side]) {
                    seeds = memory_reserve(seeds, &capacity, count + 1, sizeof *seeds);
                    seeds[count++] = next;
                }
                seeded[side] = open;
            }
        }
    }
    free(seeds);
}

static int along(Spot spot, Axis axis)
{
    return axis == AXIS_X ? spot.col : spot.row;
}

/* A new row or column is a copy of the walls and floors that run through it, and otherwise air. */
static uint32_t between(const Document *old, Spot spot, Axis axis)
{
    const Spot before = {spot.col - (axis == AXIS_X), spot.row - (axis == AXIS_Y)};
    const uint32_t runs_on[] = {'#', '%', '~', axis == AXIS_X ? '=' : 'H',
                                axis == AXIS_X ? '^' : '#'};
    for (int i = 0; i < COUNT_OF(runs_on); i++)
        if (holds_symbol(old, before, runs_on[i]) && holds_symbol(old, spot, runs_on[i]))
            return runs_on[i];
    return ' ';
}

bool shape_insert_lines(Draft *draft, Axis axis, int at, int count)
{
    const Document *document = &draft->document;
    const Spot shift = {axis == AXIS_X ? count : 0, axis == AXIS_Y ? count : 0};
    const Spot size = {document->cols + shift.col, document->rows + shift.row};
    if (along(size, axis) > along(draft_most_size(draft), axis) ||
        along(size, axis) < max_int(1, at))
        return false;
    Document old = {.cols = document->cols, .rows = document->rows};
    old.cells =
        memory_copy(document->cells, (size_t)old.cols * (size_t)old.rows * sizeof *old.cells);
    draft_resize(draft, size.col, size.row);
    for (Spot spot = {0, 0}; spot.row < size.row; spot.row++) {
        for (spot.col = 0; spot.col < size.col; spot.col++) {
            const Spot seam = {axis == AXIS_X ? at : spot.col, axis == AXIS_Y ? at : spot.row};
            if (along(spot, axis) >= at + max_int(0, count))
                draft_put(draft, spot,
                          *document_cell(&old, (Spot){spot.col - shift.col, spot.row - shift.row}));
            else if (along(spot, axis) >= at)
                draft_put(draft, spot, between(&old, seam, axis));
        }
    }
    document_free(&old);
    return true;
}
