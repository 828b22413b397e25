#include "edit/clip.h"

#include <stdlib.h>

#include "edit/things.h"

/* A marker that is in a clip. */
typedef struct {
    uint32_t symbol, pasted_as;
    Span line; /* empty if it is only an end */
} Carried;

typedef struct {
    Carried list[MAX_MARKERS];
    int count;
} Cargo;

Document clip_copy(const Draft *draft, Area area)
{
    Document clip = {.header = buffer_copy(&draft->document.header)};
    document_resize(&clip, area.last.col - area.first.col + 1, area.last.row - area.first.row + 1);
    for (Spot at = {0, 0}; at.row < clip.rows; at.row++)
        for (at.col = 0; at.col < clip.cols; at.col++)
            *document_cell(&clip, at) = document_symbol(
                &draft->document, (Spot){area.first.col + at.col, area.first.row + at.row});
    return clip;
}

static Carried *find(Cargo *cargo, uint32_t symbol)
{
    for (int i = 0; i < cargo->count; i++)
        if (cargo->list[i].symbol == symbol)
            return &cargo->list[i];
    return NULL;
}

static void list_markers(Cargo *cargo, const Document *clip)
{
    cargo->count = 0;
    for (int i = 0; i < clip->cols * clip->rows && cargo->count < MAX_MARKERS; i++) {
        const uint32_t symbol = clip->cells[i];
        if (symbol != ' ' && marker_is_symbol(symbol) && !find(cargo, symbol))
            cargo->list[cargo->count++] =
                (Carried){symbol, symbol, document_get(clip, marker_symbol_text(symbol).text)};
    }
}

void clip_erase(Draft *draft, Area area)
{
    Document erased = clip_copy(draft, area);
    Cargo cargo;
    list_markers(&cargo, &erased);
    for (Spot spot = area.first; spot.row <= area.last.row; spot.row++)
        for (spot.col = area.first.col; spot.col <= area.last.col; spot.col++)
            if (document_holds(&draft->document, spot))
                draft_put(draft, spot, ' ');
    for (const Carried *marker = cargo.list; marker < cargo.list + cargo.count; marker++)
        if (marker->line.length > 0 && !document_has_symbol(&draft->document, marker->symbol))
            draft_set_header(draft, marker_symbol_text(marker->symbol).text, "");
    document_free(&erased);
}

/* With its ends as they are pasted, and any of `opposites` changed for the other. */
static Buffer reworded(Span line, Cargo *cargo, const char *const opposites[2])
{
    Buffer text = {0};
    const bool is_sign = span_is(span_word((Span[]){line}), "sign");
    if (is_sign)
        buffer_add(&text, line.at, line.length);
    for (Span word, before = {"", 0}; !is_sign && (word = span_word(&line)).length > 0;
         before = word) {
        uint32_t symbol = 0;
        const bool names_marker =
            (span_is(before, "to") || span_is(before, "on")) && marker_symbol_of(word, &symbol);
        const Carried *end = names_marker ? find(cargo, symbol) : NULL;
        buffer_puts(&text, text.length ? " " : "");
        if (end)
            buffer_add_code(&text, end->pasted_as);
        else if (opposites && (span_is(word, opposites[0]) || span_is(word, opposites[1])))
            buffer_puts(&text, opposites[span_is(word, opposites[0])]);
        else
            buffer_add(&text, word.at, word.length);
    }
    return text;
}

static bool leads_to(Span line, uint32_t symbol)
{
    for (Span word, before = {"", 0}; (word = span_word(&line)).length > 0; before = word)
        if (span_is(before, "to") && marker_symbol_of(word, (uint32_t[]){0}) &&
            utf8_next(&(const char *){word.at}) == symbol)
            return true;
    return false;
}

/* It is a platform's left end that goes to its destination, which was its right end's. */
static void mend_ends(Document *clip, const Carried *platform)
{
    int width = 0;
    for (int i = 0; i < clip->cols * clip->rows && (!width || clip->cells[i] == platform->symbol);
         i++)
        width += clip->cells[i] == platform->symbol;
    for (int i = 0; i < clip->cols * clip->rows; i++) {
        const uint32_t symbol = clip->cells[i];
        const int shift = min_int(width - 1, i % clip->cols);
        if (symbol != ' ' && symbol != platform->symbol && leads_to(platform->line, symbol) &&
            clip->cells[i - shift] == ' ') {
            clip->cells[i] = ' ';
            clip->cells[i - shift] = symbol;
        }
    }
}

static void mirror_cells(Document *clip, Axis axis)
{
    const char *spikes = axis == AXIS_X ? "<>" : "^v";
    Document old = *clip;
    clip->cells = NULL;
    clip->cols = clip->rows = 0;
    document_resize(clip, old.cols, old.rows);
    for (Spot spot = {0, 0}; spot.row < old.rows; spot.row++) {
        for (spot.col = 0; spot.col < old.cols; spot.col++) {
            const uint32_t symbol =
                *document_cell(&old, axis == AXIS_X ? (Spot){old.cols - 1 - spot.col, spot.row}
                                                    : (Spot){spot.col, old.rows - 1 - spot.row});
            const bool points = symbol == (uint32_t)spikes[0] || symbol == (uint32_t)spikes[1];
            *document_cell(clip, spot) =
                points ? (uint32_t)spikes[symbol == (uint32_t)spikes[0]] : symbol;
        }
    }
    free(old.cells);
}

void clip_flip(Document *clip, Axis axis)
{
    static const char *const opposites[][2] = {
        [AXIS_X] = {"left", "right"}, [AXIS_Y] = {"up", "down"}};
    Cargo cargo;
    Document flipped = {0};
    mirror_cells(clip, axis);
    list_markers(&cargo, clip);
    for (const Carried *marker = cargo.list; marker < cargo.list + cargo.count; marker++) {
        Buffer line = reworded(marker->line, &cargo, opposites[axis]);
        document_set(&flipped, marker_symbol_text(marker->symbol).text, buffer_text(&line));
        buffer_free(&line);
        if (axis == AXIS_X && span_is(span_word((Span[]){marker->line}), "platform"))
            mend_ends(clip, marker);
    }
    buffer_free(&clip->header);
    clip->header = flipped.header;
}

/* An end that comes without its owner keeps its symbol, and so is still that owner's. */
static bool needs_new_symbol(const Document *document, const Cargo *cargo, const Carried *marker)
{
    bool is_owned = marker->line.length > 0;
    for (int i = 0; i < cargo->count; i++)
        is_owned |= leads_to(cargo->list[i].line, marker->symbol);
    const bool has_line =
        document_get(document, marker_symbol_text(marker->symbol).text).length > 0;
    return is_owned && (document_has_symbol(document, marker->symbol) ||
                        (has_line && marker->line.length == 0));
}

void clip_paste(Draft *draft, const Document *clip, Spot corner)
{
    Cargo cargo;
    list_markers(&cargo, clip);
    draft_resize(draft, max_int(draft->document.cols, corner.col + clip->cols),
                 max_int(draft->document.rows, corner.row + clip->rows));
    uint32_t fresh = 0;
    for (Carried *marker = cargo.list; marker < cargo.list + cargo.count; marker++) {
        if (!needs_new_symbol(&draft->document, &cargo, marker))
            continue;
        do
            fresh = things_free_symbol(&draft->document, fresh);
        while (find(&cargo, fresh));
        marker->pasted_as = fresh;
    }
    for (const Carried *marker = cargo.list; marker < cargo.list + cargo.count; marker++) {
        const SymbolText key = marker_symbol_text(marker->pasted_as);
        Buffer line = reworded(marker->line, &cargo, NULL);
        const Span old = document_get(&draft->document, key.text);
        if (line.length > 0 && (old.length != line.length || !span_starts(old, line.data)))
            draft_set_header(draft, key.text, line.data);
        buffer_free(&line);
    }
    for (Spot at = {0, 0}; at.row < clip->rows; at.row++) {
        for (at.col = 0; at.col < clip->cols; at.col++) {
            const uint32_t symbol = *document_cell(clip, at);
            const Carried *marker = symbol == ' ' ? NULL : find(&cargo, symbol);
            draft_put(draft, (Spot){corner.col + at.col, corner.row + at.row},
                      marker ? marker->pasted_as : symbol);
        }
    }
}
