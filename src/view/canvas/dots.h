/* The finer grids of Unicode: a cell as two half blocks, or as eight braille dots. */
#pragma once

#include <stdint.h>

#include "view/canvas/canvas.h"

enum { LOWER_HALF = 0x2584, BRAILLE = 0x2800, DOTS_ACROSS = 2, DOTS_DOWN = 4 };

static inline Cell cell_of_halves(Colour upper, Colour lower)
{
    return cell_of(upper == lower ? ' ' : LOWER_HALF, (Pen){lower, upper, 0});
}

/* The cell that a dot is in. */
static inline Spot dot_cell(Spot dot)
{
    return (Spot){divide_down(dot.col, DOTS_ACROSS), divide_down(dot.row, DOTS_DOWN)};
}

/* That glyph with one more dot. Any glyph but braille counts as none. */
static inline uint32_t dot_added(uint32_t glyph, Spot dot)
{
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    return ((glyph & ~0xFFU) == BRAILLE ? glyph : BRAILLE) |
           bits[wrap_int(dot.row, DOTS_DOWN)][wrap_int(dot.col, DOTS_ACROSS)];
}
