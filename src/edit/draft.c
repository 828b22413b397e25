#include "edit/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/map.h"

static void drop_changes_from(Draft *draft, size_t first)
{
    while (draft->count > first)
        if (draft->changes[--draft->count].kind == CHANGE_HEADER)
            buffer_free(&draft->changes[draft->count].header);
    if (draft->saved_at > first)
        draft->saved_at = NEVER_SAVED;
}

void draft_free(Draft *draft)
{
    drop_changes_from(draft, 0);
    free(draft->changes);
    document_free(&draft->document);
    *draft = (Draft){0};
}

Spot draft_most_size(const Draft *draft)
{
    return draft->most_size.col ? draft->most_size : (Spot){MAX_MAP_COLS, MAX_MAP_ROWS};
}

/* A header weighs as much as the changes that would fit in it. */
static void forget_oldest(Draft *draft)
{
    size_t first = draft->done;
    for (size_t weight = 0;
         first > 0 && (weight < draft->most_changes || !draft->changes[first].starts_edit);) {
        const Change *change = &draft->changes[--first];
        weight += 1 + (change->kind == CHANGE_HEADER ? change->header.length / sizeof *change : 0);
    }
    if (first == 0)
        return;
    for (size_t i = 0; i < first; i++)
        if (draft->changes[i].kind == CHANGE_HEADER)
            buffer_free(&draft->changes[i].header);
    memmove(draft->changes, draft->changes + first, (draft->count - first) * sizeof(Change));
    draft->count -= first;
    draft->done -= first;
    draft->saved_at = draft->saved_at < first || draft->saved_at == NEVER_SAVED
                          ? NEVER_SAVED
                          : draft->saved_at - first;
}

void draft_begin(Draft *draft)
{
    draft->new_edit = true;
    if (draft->most_changes)
        forget_oldest(draft);
}

static void swap(Draft *draft, Change *change)
{
    Document *document = &draft->document;
    if (change->kind == CHANGE_CELLS) {
        uint32_t *cells = document_cell(document, change->run.first);
        const uint32_t old = cells[0];
        for (int i = 0; i < change->run.length; i++)
            cells[i] = change->run.symbol;
        change->run.symbol = old;
    } else if (change->kind == CHANGE_SIZE) {
        const Spot old = {document->cols, document->rows};
        document_resize(document, change->size.col, change->size.row);
        change->size = old;
    } else {
        const Buffer old = document->header;
        document->header = change->header;
        change->header = old;
    }
    draft->edit_count++;
}

static void apply(Draft *draft, Change change)
{
    drop_changes_from(draft, draft->done);
    change.starts_edit = draft->new_edit || draft->done == 0;
    draft->new_edit = false;
    swap(draft, &change);
    draft->changes =
        memory_reserve(draft->changes, &draft->capacity, draft->count + 1, sizeof change);
    draft->changes[draft->count++] = change;
    draft->done = draft->count;
}

/* Like cells side by side are kept as one change, or a fill would cost millions. */
static bool lengthen_last(Draft *draft, Spot spot, uint32_t symbol)
{
    if (draft->new_edit || draft->done == 0 || draft->done != draft->count ||
        !draft_is_changed(draft))
        return false;
    Change *last = &draft->changes[draft->done - 1];
    uint32_t *cell = document_cell(&draft->document, spot);
    if (last->kind != CHANGE_CELLS || last->run.symbol != *cell ||
        !spot_equal(spot, (Spot){last->run.first.col + last->run.length, last->run.first.row}) ||
        cell[-1] != symbol)
        return false;
    last->run.length++;
    *cell = symbol;
    draft->edit_count++;
    return true;
}

static void put_inside(Draft *draft, Spot spot, uint32_t symbol)
{
    if (*document_cell(&draft->document, spot) != symbol && !lengthen_last(draft, spot, symbol))
        apply(draft, (Change){.kind = CHANGE_CELLS, .run = {spot, 1, symbol}});
}

void draft_put(Draft *draft, Spot spot, uint32_t symbol)
{
    const Document *document = &draft->document;
    if (!document_holds(document, spot) && symbol != ' ' && spot.col >= 0 && spot.row >= 0)
        draft_resize(draft, max_int(document->cols, spot.col + 1),
                     max_int(document->rows, spot.row + 1));
    if (document_holds(document, spot))
        put_inside(draft, spot, symbol);
}

void draft_resize(Draft *draft, int cols, int rows)
{
    const Document *document = &draft->document;
    const Spot size = {clamp_int(cols, 1, draft_most_size(draft).col),
                       clamp_int(rows, 1, draft_most_size(draft).row)};
    if (size.col == document->cols && size.row == document->rows)
        return;
    /* What is cut off is first rubbed out, so that undoing brings it back. */
    for (Spot spot = {0, 0}; spot.row < document->rows; spot.row++)
        for (spot.col = spot.row < size.row ? size.col : 0; spot.col < document->cols; spot.col++)
            put_inside(draft, spot, ' ');
    apply(draft, (Change){.kind = CHANGE_SIZE, .size = size});
}

void draft_set_header(Draft *draft, const char *key, const char *value)
{
    Document edited = {.header = buffer_copy(&draft->document.header)};
    document_set(&edited, key, value);
    apply(draft, (Change){.kind = CHANGE_HEADER, .header = edited.header});
}

bool draft_undo(Draft *draft)
{
    if (draft->done == 0)
        return false;
    do
        swap(draft, &draft->changes[--draft->done]);
    while (!draft->changes[draft->done].starts_edit);
    draft_begin(draft);
    return true;
}

bool draft_redo(Draft *draft)
{
    if (draft->done == draft->count)
        return false;
    do
        swap(draft, &draft->changes[draft->done++]);
    while (draft->done < draft->count && !draft->changes[draft->done].starts_edit);
    draft_begin(draft);
    return true;
}
