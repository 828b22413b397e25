/*
 * The game's drawings, from the files in maps/sprites, which docs/art.md describes. A sprite is
 * drawn cell by cell for each zoom. A figure is a few polygons, and can be drawn at any size.
 */
#pragma once

#include "base/colour.h"
#include "base/maths.h"
#include "format/fault.h"

enum { MAX_ZOOM = 3, ART_NAME_SIZE = 24, MAX_CORNERS = 16, FIGURE_UNITS = 100 };
enum {
    MAX_ART_COLOURS = 96,
    MAX_SPRITES = 64,
    MAX_SPRITE_CELLS = 4096,
    MAX_FIGURES = 16,
    MAX_SHAPES = 96
};

/* With no background, it is a thin line over whatever is there. Each is by its ColourDepth. */
typedef struct {
    bool is_solid;
    Colour back[DEPTH_COUNT], fore[DEPTH_COUNT];
} ArtColour;

typedef struct {
    uint16_t glyph;
    uint8_t colour; /* 0 for nothing */
} SpriteCell;

/* Its cells go row by row, with all the frames side by side. With no frames, there is none. */
typedef struct {
    int first_cell, cols, rows, frames;
} Sheet;

typedef struct {
    char name[ART_NAME_SIZE];
    int frame_ticks;           /* or 0, if whoever draws it chooses the frame */
    Sheet sheets[2][MAX_ZOOM]; /* in ASCII, and in Unicode */
} Sprite;

typedef struct {
    Vec corners[2][MAX_CORNERS]; /* in each of the two poses between which it moves */
    int corner_count;
    uint8_t colour;
    char glyph;
    bool is_detail; /* it keeps its colour in a backdrop, and is never too small to show */
} Polygon;

typedef struct {
    char name[ART_NAME_SIZE];
    int cycle_ticks; /* there and back; or 0 */
    int first_shape, shape_count;
} Figure;

typedef struct {
    ArtColour colours[MAX_ART_COLOURS];
    Sprite sprites[MAX_SPRITES];
    SpriteCell cells[MAX_SPRITE_CELLS];
    Figure figures[MAX_FIGURES];
    Polygon shapes[MAX_SHAPES];
    int colour_count, sprite_count, cell_count, figure_count, shape_count;
} Art;

/* Adds one file's drawings. Start it zeroed. */
bool art_parse(Art *art, Span text, Faults *faults);
/* All that is compiled in. It is read at the first call. */
const Art *shipped_art(void);
/* These look in that. They give NULL, with advice in `why`, if there is none. */
const Sprite *sprite_find(Span name, Message *why);
const Figure *figure_find(Span name, Message *why);
