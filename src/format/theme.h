/*
 * What a place looks like: its sky, its distance, its rock, and what grows and drifts there.
 * docs/themes.md describes the file. Widths are in tiles, and heights in tiles above the map's
 * bottom.
 */
#pragma once

#include "format/paint.h"
#include "format/sprites.h"

enum {
    MAX_LAYERS = 12,
    PATTERN_ROWS = 32,
    PATTERN_COLS = 64,
    MAX_NUMBERS = 64,
    MAX_PICTURE_ROWS = 6,
    PICTURE_COLS = 24
};

typedef struct {
    int count;
    float values[MAX_NUMBERS];
} Numbers;

/* Rows of glyphs, in which a space is nothing. */
typedef struct {
    int count;
    char rows[MAX_PICTURE_ROWS][PICTURE_COLS + 1];
} Picture;

/* Glyphs that are strewn at random. */
typedef struct {
    float percent; /* of the cells that could have one */
    char glyphs[PICTURE_COLS + 1];
    Paint paint;
} Scatter;

/* Bands of colour round a point, from the middle outward. */
typedef struct {
    float radius;
    Paint paint;
} ThemeLight;

typedef enum { EDGE_SMOOTH, EDGE_SHARP, EDGE_STEPS, EDGE_COUNT } EdgeShape;

/* Tiles, of which a bit is set for each that is painted. The first row is the highest. */
typedef struct {
    int cols, rows;
    uint64_t bits[PATTERN_ROWS];
} Pattern;

/* A shape in the distance, which repeats sideways. It lies between its two outlines, or is a
 * pattern. Or else it is one figure, which keeps its place on the screen as the sun does. */
typedef struct {
    float distance; /* it moves one column for this many of the map's */
    float width;
    float storey;    /* the height at which it repeats upward, or 0 */
    float drift;     /* tiles a second */
    float roughness; /* the most that is added to its top, at random */
    EdgeShape edge;
    bool is_light;       /* what is behind shows through it */
    Numbers top, bottom; /* evenly spaced; with none, it has no end that way */
    Pattern pattern;
    const Figure *figure;
    float size;             /* the tiles that FIGURE_UNITS take */
    Numbers across, height; /* through the day; with none, as the sun */
    Paint paint;            /* from the top of the sky to the bottom */
} BackdropLayer;

typedef struct {
    Paint sky; /* from the top down */
    Scatter stars;
    ThemeLight sun;
    Numbers sun_across, sun_height;   /* through the day; across is in percent of the screen */
    BackdropLayer layers[MAX_LAYERS]; /* the furthest first */
    int layer_count;

    Paint top, side, underside; /* of rock: each a background and then a glyph's colour */
    Scatter crust;              /* the glyphs of the top; it has no paint of its own */
    Paint rock;                 /* from the surface inward */
    Scatter grain;
    Picture courses; /* a regular grain, such as bricks, in place of the scattered one */

    Scatter tufts, hangings;    /* on floors, and under roofs */
    Scatter ornaments;          /* where they stand; their glyphs are the pictures' */
    Picture ornament[MAX_ZOOM]; /* for each zoom */
    ThemeLight ornament_light, lantern;
    Scatter chase; /* a wall of harm, from its edge back */
    Scatter motes;
    Numbers mote_speed; /* tiles a second, across and down */
} Theme;

/* The value that far through the day; 0 if there are none. */
static inline float numbers_at_hour(const Numbers *numbers, int hour)
{
    const int percent = hour * (numbers->count - 1) * 100 / LAST_HOUR;
    if (numbers->count < 2 || hour == LAST_HOUR)
        return numbers->count ? numbers->values[numbers->count - 1] : 0;
    const float *pair = &numbers->values[percent / 100];
    return pair[0] + (pair[1] - pair[0]) * (float)(percent % 100) / 100;
}
