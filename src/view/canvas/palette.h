/*
 * The colours that are the same in every world: those of the menus, and of all that is drawn with
 * no sprite. Each is chosen anew for each depth of colour. Only harm, and the scarf, are red.
 */
#pragma once

#include "view/canvas/pen.h"

/* The colour of a glyph. */
typedef enum {
    INK_TEXT,
    INK_FAINT,
    INK_FRAME,
    INK_TITLE,
    INK_GOOD,
    INK_PLAYER,
    INK_SCARF,
    INK_GHOST,
    INK_ROPE,
    INK_TETHER,
    INK_SLACK, /* the tether, when it is not taut */
    INK_RING,
    INK_TARGET,
    INK_GEM,
    INK_KEY,
    INK_HAZARD,
    INK_WOOD,
    INK_SPRING,
    INK_DUST,
    INK_SECRET,
    INK_BRONZE,
    INK_SILVER,
    INK_GOLD,
    INK_CURVE, /* and the nine after it, one for each preset */
    INK_COUNT = INK_CURVE + 10,
} Ink;

/* A background, with the colour of the glyphs that go on it. */
typedef enum {
    PAPER_PAGE, /* this and the next take any ink */
    PAPER_BAR,
    PAPER_CHOSEN,
    PAPER_SHADE,
    PAPER_ALARM,
    PAPER_HEAD,
    PAPER_PARTNER,
    PAPER_SCARF,
    PAPER_TARGET,
    PAPER_EXIT,
    PAPER_RING,
    PAPER_GEM,
    PAPER_SPIKE,
    PAPER_LIFT,
    PAPER_FEATHERS,
    PAPER_SLICK_TOP,
    PAPER_SLICK,
    PAPER_SLICK_BURIED, /* and the two after it, each deeper in */
    PAPER_ICE_TOP = PAPER_SLICK_BURIED + 3,
    PAPER_ICE,
    PAPER_ICE_BURIED,
    PAPER_COUNT,
} Paper;

/* In colour the background is always painted, so the terminal's own does not matter. */
Pen palette_paper(ColourDepth depth, Paper paper);
Pen palette_pen(ColourDepth depth, Ink ink, Paper paper);
/* That ink on any background, made lighter or darker if it would not stand out. */
Pen palette_ink_on(ColourDepth depth, Ink ink, Colour back);
Colour palette_ink(ColourDepth depth, Ink ink);
