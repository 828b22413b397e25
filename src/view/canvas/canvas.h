/* A screen of cells to draw on. Drawing outside it is harmless, and no cell holds a control. */
#pragma once

#include <assert.h>
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/span.h"
#include "core/geometry.h"
#include "view/canvas/look.h"
#include "view/canvas/palette.h"

enum {
    MIN_SCREEN_COLS = 40,
    MIN_SCREEN_ROWS = 12,
    MAX_SCREEN_COLS = 1000,
    MAX_SCREEN_ROWS = 500,
    MAX_MARKS = 4,  /* as many as ncurses keeps */
    GLYPH_TAIL = 0, /* the right half of a wide character */
};

/* What a cell shows, so that what is drawn later knows what it may cover. */
typedef enum {
    ROLE_TEXT,
    ROLE_AIR,    /* the backdrop, and whatever is only decoration */
    ROLE_BURIED, /* the inside of a wall */
    ROLE_FACE,   /* its surface */
    ROLE_THING,
    ROLE_HARM,
} Role;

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
    ColourDepth depth; /* that its colours are chosen for */
    bool unicode;      /* its frames and edges may use more than ASCII */
    int scroll;        /* the map's column at the left, as a hint that rows have slid */
    Cell *cells;
    uint8_t *roles; /* a Role for each cell */
} Canvas;

/* A zeroed canvas may be resized. Resizing clears it, and leaves it with no colours. */
void canvas_resize(Canvas *canvas, int cols, int rows);
void canvas_free(Canvas *canvas);

/* Clears it, to be drawn on with that look. */
void canvas_prepare(Canvas *canvas, Look look);

static inline Pen canvas_pen(const Canvas *canvas, Ink ink, Paper paper)
{
    return palette_pen(canvas->depth, ink, paper);
}

/* Blanks that look the same are the same. */
static inline Cell cell_of(uint32_t glyph, Pen pen)
{
    const bool blank = glyph == ' ' && !(pen.style & STYLE_REVERSE);
    return (Cell){.glyph = glyph, .pen = blank ? (Pen){COLOUR_DEFAULT, pen.back, 0} : pen};
}

/* Unlike any cell that is drawn, for a place whose contents are not known. */
static inline Cell cell_unknown(void)
{
    return cell_of(' ', pen_unknown());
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

static inline Role canvas_role(const Canvas *canvas, Spot spot)
{
    return (Role)canvas->roles[canvas_cell(canvas, spot) - canvas->cells];
}

/* For the game's own narrow glyphs, where there is no text. The spot must be on the canvas. */
static inline void canvas_set(Canvas *canvas, Spot spot, uint32_t glyph, Pen pen, Role role)
{
    Cell *cell = canvas_cell(canvas, spot);
    *cell = cell_of(glyph, pen);
    canvas->roles[cell - canvas->cells] = (uint8_t)role;
}

void canvas_put(Canvas *canvas, Spot spot, uint32_t glyph, Pen pen);
/* Keeps the background that is there, and makes the ink stand out from it. */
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
/* With its colours, as lines to `cat`. */
void canvas_write_ansi(Buffer *out, const Canvas *canvas);
