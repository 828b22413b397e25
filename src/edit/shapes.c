#include "edit/shapes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/line.h"
#include "core/map.h"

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

Document shape_copy(const Draft *draft, Area area)
{
    Document clip = {0};
    document_resize(&clip, area.last.col - area.first.col + 1, area.last.row - area.first.row + 1);
    for (Spot at = {0, 0}; at.row < clip.rows; at.row++) {
        for (at.col = 0; at.col < clip.cols; at.col++) {
            const Spot from = {area.first.col + at.col, area.first.row + at.row};
            if (document_holds(&draft->document, from))
                *document_cell(&clip, at) = *document_cell(&draft->document, from);
        }
    }
    return clip;
}

void shape_paste(Draft *draft, const Document *clip, Spot corner)
{
    grow_to(draft, (Spot){corner.col + clip->cols - 1, corner.row + clip->rows - 1}, '#');
    for (Spot at = {0, 0}; at.row < clip->rows; at.row++)
        for (at.col = 0; at.col < clip->cols; at.col++)
            draft_put(draft, (Spot){corner.col + at.col, corner.row + at.row},
                      *document_cell(clip, at));
}

bool shape_make_room(Draft *draft, Spot by)
{
    const Area all = {{0, 0}, {draft->document.cols - 1, draft->document.rows - 1}};
    if (all.last.col + by.col >= MAX_MAP_COLS || all.last.row + by.row >= MAX_MAP_ROWS)
        return false;
    Document clip = shape_copy(draft, all);
    shape_rectangle(draft, all, ' ');
    shape_paste(draft, &clip, by);
    document_free(&clip);
    return true;
}
