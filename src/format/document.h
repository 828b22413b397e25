/* A map as it was written, faults and all: the header word for word, and a grid of characters. */
#pragma once

#include <assert.h>

#include "core/geometry.h"
#include "format/fault.h"

typedef struct {
    Buffer header; /* every line above the grid */
    int cols, rows;
    uint32_t *cells;
} Document;

#define NOT_A_MAP "this is not a grapnel map, which is a text picture with an '@' for the start: "

/* False, with a fault and no grid, only if it is over the limit or is another kind of file. */
bool document_parse(Document *document, Span text, Faults *faults);
void document_write(Buffer *out, const Document *document);
void document_free(Document *document);

/* The line of the file, from 1, that holds the grid's row 0. */
int document_first_line(const Document *document);
/* Splits a header line. False if it is not one. */
bool document_split(Span line, Span *key, Span *value);
/* Empty if the header has no such key. */
Span document_get(const Document *document, const char *key);
/* Rewrites that key's line where it stands, or adds one. An empty value removes it. */
void document_set(Document *document, const char *key, const char *value);
bool document_has_symbol(const Document *document, uint32_t symbol);
/* Keeps the top left corner, and fills with air. */
void document_resize(Document *document, int cols, int rows);

static inline bool document_holds(const Document *document, Spot spot)
{
    return spot.col >= 0 && spot.col < document->cols && spot.row >= 0 && spot.row < document->rows;
}

static inline uint32_t *document_cell(const Document *document, Spot spot)
{
    assert(document_holds(document, spot));
    return &document->cells[(size_t)spot.row * (size_t)document->cols + (size_t)spot.col];
}

/* Beyond the grid there is air. */
static inline uint32_t document_symbol(const Document *document, Spot spot)
{
    return document_holds(document, spot) ? *document_cell(document, spot) : ' ';
}
