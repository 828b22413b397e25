/* A cell names what it is, as an ink on a paper. Only here do those become colours. */
#pragma once

#include <stdbool.h>

#include "format/level.h"

typedef enum {
    INK_TEXT,
    INK_FAINT,
    INK_TITLE,
    INK_GOOD,
    INK_PLAYER,
    INK_GHOST,
    INK_ROPE,
    INK_RING,
    INK_TARGET,
    INK_GEM,
    INK_KEY,
    INK_HAZARD,
    INK_CREATURE,
    INK_WOOD,
    INK_SPRING,
    INK_CRUMBLE,
    INK_ICE,
    INK_SLICK,
    INK_ROCK, /* the theme chooses this and the three after it */
    INK_CRUST,
    INK_DEEP,
    INK_BACKDROP,
    INK_CURVE, /* and the eight after it, one for each preset */
    INK_COUNT = INK_CURVE + 9,
} Ink;

typedef enum {
    PAPER_PAGE, /* behind menus, and beyond the map's sides */
    PAPER_BAR,
    PAPER_CHOSEN,
    PAPER_SHADE,
    PAPER_ALARM,
    PAPER_ICE,
    PAPER_SLICK,
    PAPER_ROCK, /* the theme chooses this and the rest */
    PAPER_CRUST,
    PAPER_DEEP,
    PAPER_FAR,
    PAPER_SKY, /* and the two after it, from the top down */
    PAPER_COUNT = PAPER_SKY + 3,
} Paper;

typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_16, DEPTH_256 } ColourDepth;

enum { COLOUR_DEFAULT = -1 };

typedef struct {
    short fore, back; /* xterm's numbers, or COLOUR_DEFAULT */
    bool bold, reverse;
} Style;

/* In colour the paper is always painted, so the terminal's own background does not matter. */
Style palette_style(Theme theme, ColourDepth depth, Ink ink, Paper paper);
