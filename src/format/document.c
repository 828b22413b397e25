#include "format/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "core/map.h"
#include "format/marker.h"

static bool is_key_character(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '-' || c == ' ';
}

bool document_split(Span line, Span *key, Span *value)
{
    if (!span_cut(&line, ':', key))
        return false;
    *key = span_trim(*key);
    *value = span_trim(line);
    if (marker_symbol_of(*key, &(uint32_t){0}))
        return true;
    for (size_t i = 0; i < key->length; i++)
        if (!is_key_character(key->at[i]))
            return false;
    return key->length > 0;
}

static bool is_above_grid(Span line)
{
    Span key;
    Span value;
    return span_uncommented(line).length == 0 || document_split(line, &key, &value);
}

static bool measure(Lines lines, int *cols, int *rows, Faults *faults)
{
    const int first = lines.number + 1;
    while (lines_next(&lines)) {
        const int width = lines_column(&lines, lines.line.at + lines.line.length) - 1;
        if (width > MAX_MAP_COLS)
            return fault_add(faults, lines.number, MAX_MAP_COLS + 1,
                             "this row is %d columns wide; the limit is %d", width, MAX_MAP_COLS);
        if (width > 0 && lines.number - first >= MAX_MAP_ROWS)
            return fault_add(faults, first + MAX_MAP_ROWS, 1,
                             "the grid is too tall; the limit is %d rows", MAX_MAP_ROWS);
        if (width > 0)
            *rows = lines.number - first + 1;
        *cols = max_int(*cols, width);
    }
    return true;
}

/* What the text plainly is, if that is not a map; else NULL. */
static const char *other_kind(Span text)
{
    static const struct {
        const char *start, *kind;
    } kinds[] = {
        {"{\"", "JSON, as Tiled and LDtk write"},
        {"[{", "JSON, as Tiled and LDtk write"},
        {"<?xml", "XML, as Tiled writes"},
        {"<map", "XML, as Tiled writes"},
        {"return{", "Lua, as Tiled exports"},
        {"\x1b[", "text with a terminal's colour codes in it"},
        {"grapnelreplay", "a replay, which `grapnel replay` shows"},
    };
    char start[16] = "";
    for (size_t at = 0, length = 0; at < text.length && length < sizeof start - 1; at++)
        if (!strchr(" \t\n", text.at[at]))
            start[length++] = text.at[at];
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (span_starts(span_of(start), kinds[i].start))
            return kinds[i].kind;
    return NULL;
}

bool document_parse(Document *document, Span text, Faults *faults)
{
    *document = (Document){0};
    const char *kind = other_kind(text);
    if (kind)
        return fault_add(faults, 1, 1, NOT_A_MAP "it is %s", kind);

    Lines grid = lines_of(text);
    for (Lines next = grid; lines_next(&next) && is_above_grid(next.line); grid = next)
        continue;
    buffer_add(&document->header, text.at, text.length - grid.rest.length);

    int cols = 0;
    int rows = 0;
    if (!measure(grid, &cols, &rows, faults))
        return false;
    document_resize(document, cols, rows);
    for (int row = 0; row < rows && lines_next(&grid); row++) {
        uint32_t *cell = document_cell(document, (Spot){0, row});
        for (const char *at = grid.line.at; at < grid.line.at + grid.line.length;)
            *cell++ = utf8_next(&at);
    }
    return true;
}

static int row_length(const Document *document, int row)
{
    int length = document->cols;
    while (length > 0 && *document_cell(document, (Spot){length - 1, row}) == ' ')
        length--;
    return length;
}

void document_write(Buffer *out, const Document *document)
{
    int widest = 0;
    for (int row = 0; row < document->rows; row++)
        widest = max_int(widest, row_length(document, row));

    buffer_add(out, document->header.data, document->header.length);
    for (int row = 0; row < document->rows; row++) {
        /* Air round the edge would not be read back, so a '.' stands for it. */
        const int written = row_length(document, row);
        int length = row == 0 || row == document->rows - 1 ? max_int(written, 1) : written;
        if (row == 0 && widest < document->cols)
            length = document->cols;
        for (int col = 0; col < length; col++) {
            const bool stand_in = col >= written && col == length - 1;
            buffer_add_code(out, stand_in ? '.' : *document_cell(document, (Spot){col, row}));
        }
        buffer_puts(out, "\n");
    }
}

void document_free(Document *document)
{
    buffer_free(&document->header);
    free(document->cells);
    *document = (Document){0};
}

int document_first_line(const Document *document)
{
    int line = 1;
    for (size_t i = 0; i < document->header.length; i++)
        line += document->header.data[i] == '\n';
    return line;
}

static bool find_key(const Document *document, const char *wanted, Span *line, Span *value)
{
    for (Lines lines = lines_of(span_of_buffer(&document->header)); lines_next(&lines);) {
        Span key;
        *line = lines.line;
        /* Only a marker's letter has a case. */
        if (document_split(lines.line, &key, value) && span_is(key, wanted) &&
            (key.length > 1 || key.at[0] == wanted[0]))
            return true;
    }
    return false;
}

Span document_get(const Document *document, const char *key)
{
    Span line;
    Span value;
    return find_key(document, key, &line, &value) ? value : span_of("");
}

void document_set(Document *document, const char *key, const char *value)
{
    const Span old = span_of_buffer(&document->header);
    size_t from = old.length;
    Span line;
    Span old_value;
    const bool found = find_key(document, key, &line, &old_value);
    if (found)
        from = (size_t)(line.at - old.at);
    while (!found && from > 0 && (from == 1 || old.at[from - 2] == '\n'))
        from--; /* a new line goes above the blank ones that come before the grid */
    const size_t to = found ? from + line.length + 1 : from;

    Buffer header = {0};
    buffer_add(&header, old.at, from);
    if (*value)
        buffer_printf(&header, "%s: %s\n", key, value);
    buffer_add(&header, old.at + to, old.length - to);
    buffer_free(&document->header);
    document->header = header;
}

bool document_has_symbol(const Document *document, uint32_t symbol)
{
    for (int i = 0; i < document->cols * document->rows; i++)
        if (document->cells[i] == symbol)
            return true;
    return false;
}

void document_resize(Document *document, int cols, int rows)
{
    Document resized = {.cols = cols, .rows = rows};
    resized.cells = memory_zeroed((size_t)cols * (size_t)rows, sizeof *resized.cells);
    for (Spot spot = {0, 0}; spot.row < rows; spot.row++)
        for (spot.col = 0; spot.col < cols; spot.col++)
            *document_cell(&resized, spot) =
                document_holds(document, spot) ? *document_cell(document, spot) : ' ';
    free(document->cells);
    document->cells = resized.cells;
    document->cols = cols;
    document->rows = rows;
}
