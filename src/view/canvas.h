/* A screen of cells to draw on. Drawing outside it is harmless, and no cell holds a control. */
#pragma once

#include <assert.h>
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/span.h"
#include "core/geometry.h"
#include "view/palette.h"

enum {
    MIN_SCREEN_COLS = 40,
    MIN_SCREEN_ROWS = 12,
    MAX_SCREEN_COLS = 1000,
    MAX_SCREEN_ROWS = 500,
    MAX_MARKS = 4,  /* as many as ncurses keeps */
    GLYPH_TAIL = 0, /* the right half of a wide character */
};

typedef struct {
    Ink ink;
    Paper paper;
} Pen;

/* Make one with cell_of. */
typedef struct {
    uint32_t glyph;
    uint32_t marks[MAX_MARKS]; /* accents and the like, which take no cell; the unused ones are 0 */
    Pen pen;
} Cell;

_Static_assert(sizeof(Cell) == sizeof(uint32_t[1 + MAX_MARKS]) + sizeof(Pen),
               "cells are compared as bytes, so they must have no padding");

typedef struct {
    int col, row, cols, rows;
} Rect;

typedef struct {
    int cols, rows;
    Theme theme;
    bool few_colours; /* asks for the colours that cost the fewest bytes */
    int scroll;       /* the map's column at the left, as a hint that rows have slid */
    Cell *cells;
} Canvas;

/* A zeroed canvas may be resized. Resizing clears it. */
void canvas_resize(Canvas *canvas, int cols, int rows);
void canvas_free(Canvas *canvas);

static inline Pen pen_of(Ink ink, Paper paper)
{
    return (Pen){ink, paper};
}
static inline Cell cell_of(uint32_t glyph, Pen pen)
{
    return (Cell){.glyph = glyph, .pen = pen};
}
/* Unlike any cell that is drawn, for a place whose contents are not known. */
static inline Cell cell_unknown(void)
{
    return cell_of(' ', pen_of(INK_COUNT, PAPER_COUNT));
}

static inline bool cell_equal(Cell a, Cell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline Rect canvas_rect(const Canvas *c)
{
    return (Rect){0, 0, c->cols, c->rows};
}

static inline bool rect_holds(Rect rect, Spot spot)
{
    return spot.col >= rect.col && spot.col < rect.col + rect.cols && spot.row >= rect.row &&
           spot.row < rect.row + rect.rows;
}

/* The spot must be on the canvas. */
static inline Cell *canvas_cell(const Canvas *canvas, Spot spot)
{
    assert(rect_holds(canvas_rect(canvas), spot));
    return &canvas->cells[spot.row * canvas->cols + spot.col];
}

void canvas_put(Canvas *canvas, Spot spot, uint32_t glyph, Pen pen);
/* Keeps the paper that is there. */
void canvas_mark(Canvas *canvas, Spot spot, uint32_t glyph, Ink ink);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Pen pen);

/* These write at most `width` cells, and return the column after the last. */
int canvas_text(Canvas *canvas, Spot at, int width, Pen pen, const char *text);
int canvas_printf(Canvas *canvas, Spot at, int width, Pen pen, const char *format, ...)
    PRINTF_LIKE(5);
/* Breaks lines at spaces and newlines. Returns the rows needed; with no canvas, only counts. */
int canvas_wrap(Canvas *canvas, Rect rect, bool centred, Pen pen, const char *text);
/* The same, leaving out its first rows. */
int canvas_wrap_from(Canvas *canvas, Rect rect, int first_row, bool centred, Pen pen,
                     const char *text);
int text_width(const char *text);
int span_width(Span text);

/* Its glyph and its marks, as UTF-8. */
void cell_write(Buffer *out, const Cell *cell);
/* Plain text, each row trimmed on the right. */
void canvas_write(Buffer *out, const Canvas *canvas);
