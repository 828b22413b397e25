#include "view/canvas/canvas.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"

void canvas_resize(Canvas *canvas, int cols, int rows)
{
    free(canvas->cells);
    free(canvas->roles);
    canvas->cols = clamp_int(cols, 1, MAX_SCREEN_COLS);
    canvas->rows = clamp_int(rows, 1, MAX_SCREEN_ROWS);
    canvas->cells = memory_zeroed((size_t)canvas->cols * (size_t)canvas->rows, sizeof(Cell));
    canvas->roles = memory_zeroed((size_t)canvas->cols * (size_t)canvas->rows, 1);
    canvas_prepare(canvas, (Look){0});
}

void canvas_prepare(Canvas *canvas, Look look)
{
    canvas->depth = look.depth;
    canvas->unicode = look.unicode;
    const Pen page = palette_paper(canvas->depth, PAPER_PAGE);
    const size_t cols = (size_t)canvas->cols;
    for (size_t col = 0; col < cols; col++)
        canvas->cells[col] = cell_of(' ', page);
    for (int row = 1; row < canvas->rows; row++)
        memcpy(canvas_cell(canvas, (Spot){0, row}), canvas->cells, cols * sizeof(Cell));
    memset(canvas->roles, ROLE_TEXT, cols * (size_t)canvas->rows);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->roles);
    *canvas = (Canvas){0};
}

/* Overwriting half of a wide character blanks its other half. */
static inline void split_wide(Canvas *canvas, Spot spot)
{
    Cell *cell = canvas_cell(canvas, spot);
    if (cell->glyph == GLYPH_TAIL && spot.col > 0)
        cell[-1] = cell_of(' ', cell[-1].pen);
    if (spot.col + 1 < canvas->cols && cell[1].glyph == GLYPH_TAIL)
        cell[1] = cell_of(' ', cell[1].pen);
}

void canvas_put(Canvas *canvas, Spot spot, uint32_t glyph, Pen pen)
{
    if (!rect_holds(canvas_rect(canvas), spot))
        return;
    const bool plain = glyph >= ' ' && glyph <= '~';
    split_wide(canvas, spot);
    canvas_set(canvas, spot,
               plain || (utf8_is_printable(glyph) && utf8_width(glyph) == 1) ? glyph : '?', pen,
               ROLE_TEXT);
}

void canvas_mark(Canvas *canvas, Spot spot, uint32_t glyph, Ink ink)
{
    if (rect_holds(canvas_rect(canvas), spot))
        canvas_put(canvas, spot, glyph,
                   palette_ink_on(canvas->depth, ink, canvas_cell(canvas, spot)->pen.back));
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Pen pen)
{
    for (int row = rect.row; row < rect.row + rect.rows; row++)
        for (int col = rect.col; col < rect.col + rect.cols; col++)
            canvas_put(canvas, (Spot){col, row}, glyph, pen);
}

static int width_between(const char *text, const char *end)
{
    int width = 0;
    while (text < end)
        width += utf8_width(utf8_next(&text));
    return width;
}

static const char *character_end(const char *text)
{
    return text + utf8_character_length(text, strnlen(text, MAX_SCREEN_COLS));
}

static void add_mark(Cell *cell, uint32_t mark, Pen pen)
{
    cell->pen = pen; /* a space has none */
    int count = 0;
    while (count < MAX_MARKS && cell->marks[count])
        count++;
    if (count < MAX_MARKS && utf8_is_printable(mark))
        cell->marks[count] = mark;
}

/* One whole character, which fits. Its marks go into the cell of the code that they follow. */
static void write_character(Canvas *canvas, Spot at, Pen pen, const char *text, const char *end)
{
    for (Cell *base = NULL; text < end;) {
        const uint32_t code = utf8_next(&text);
        const int cells = utf8_width(code);
        for (int i = 0; i < cells; i++)
            canvas_put(canvas, (Spot){at.col + i, at.row}, code == '\t' ? ' ' : code, pen);
        if (cells == 0 && base)
            add_mark(base, code, pen);
        else if (cells > 0 && rect_holds(canvas_rect(canvas), at))
            base = canvas_cell(canvas, at);
        if (cells == 2 && base) {
            base[0].glyph = code;
            base[1].glyph = GLYPH_TAIL;
        }
        at.col += cells;
    }
}

static int write_part(Canvas *canvas, Spot at, int width, Pen pen, const char *text,
                      const char *end)
{
    const int limit = min_int(at.col + width, canvas->cols);
    for (const char *next = text; text < end; text = next) {
        next = character_end(text);
        const int cells = width_between(text, next);
        if (at.col + cells > limit)
            break;
        write_character(canvas, at, pen, text, next);
        at.col += cells;
    }
    return at.col;
}

int canvas_text(Canvas *canvas, Spot at, int width, Pen pen, const char *text)
{
    return write_part(canvas, at, width, pen, text, text + strlen(text));
}

int canvas_printf(Canvas *canvas, Spot at, int width, Pen pen, const char *format, ...)
{
    char text[MAX_SCREEN_COLS];
    va_list values;
    va_start(values, format);
    text_vprintf(text, sizeof text, format, values);
    va_end(values);
    return canvas_text(canvas, at, width, pen, text);
}

int text_width(const char *text)
{
    return width_between(text, text + strlen(text));
}

int span_width(Span text)
{
    return width_between(text.at, text.at + text.length);
}

/* Where the first line of `text` ends, and how wide it is. */
static const char *line_end(const char *text, int most, int *width)
{
    const char *last_space = NULL;
    int width_at_space = 0;
    *width = 0;
    for (const char *at = text;;) {
        if (*at == '\0' || *at == '\n')
            return at;
        if (*at == ' ') {
            last_space = at;
            width_at_space = *width;
        }
        const char *before = at;
        at = character_end(at);
        const int cells = width_between(before, at);
        if (*width + cells > most && before > text) {
            *width = last_space ? width_at_space : *width;
            return last_space ? last_space : before;
        }
        *width += cells;
    }
}

int canvas_wrap(Canvas *canvas, Rect rect, bool centred, Pen pen, const char *text)
{
    return canvas_wrap_from(canvas, rect, 0, centred, pen, text);
}

int canvas_wrap_from(Canvas *canvas, Rect rect, int first_row, bool centred, Pen pen,
                     const char *text)
{
    int rows = 0;
    for (; *text; rows++) {
        int width = 0;
        const char *end = line_end(text, rect.cols, &width);
        const Spot at = {rect.col + (centred ? (rect.cols - width) / 2 : 0),
                         rect.row + rows - first_row};
        if (canvas && rows >= first_row && rows - first_row < rect.rows)
            write_part(canvas, at, rect.cols, pen, text, end);
        text = end + (*end == ' ' || *end == '\n');
    }
    return rows;
}

void cell_write(Buffer *out, const Cell *cell)
{
    if (cell->glyph != GLYPH_TAIL)
        buffer_add_code(out, cell->glyph);
    for (int i = 0; i < MAX_MARKS && cell->marks[i]; i++)
        buffer_add_code(out, cell->marks[i]);
}

void canvas_write(Buffer *out, const Canvas *canvas)
{
    for (int row = 0; row < canvas->rows; row++) {
        const Cell *cells = canvas_cell(canvas, (Spot){0, row});
        int length = canvas->cols;
        while (length > 0 && cells[length - 1].glyph == ' ' && !cells[length - 1].marks[0])
            length--;
        for (int col = 0; col < length; col++)
            cell_write(out, &cells[col]);
        buffer_puts(out, "\n");
    }
}

void canvas_write_ansi(Buffer *out, const Canvas *canvas)
{
    for (Spot spot = {0, 0}; spot.row < canvas->rows; spot.row++) {
        Pen pen = pen_default();
        for (spot.col = 0; spot.col < canvas->cols; spot.col++) {
            const Cell *cell = canvas_cell(canvas, spot);
            pen_change(&pen, cell->pen, cell->glyph == ' ' && !cell->marks[0], out);
            cell_write(out, cell);
        }
        buffer_puts(out, "\x1b[0m\n");
    }
}
