/* How a cell is coloured, and the codes (SGR sequences) that tell a terminal so. */
#pragma once

#include "base/buffer.h"
#include "base/colour.h"

typedef enum { STYLE_BOLD = 1 << 0, STYLE_REVERSE = 1 << 1 } Style;

typedef struct {
    Colour fore, back;
    unsigned style; /* a set of Style */
} Pen;

/* The terminal's own. */
static inline Pen pen_default(void)
{
    return (Pen){COLOUR_DEFAULT, COLOUR_DEFAULT, 0};
}

/* Unlike any other, for a terminal in no known state. */
static inline Pen pen_unknown(void)
{
    return (Pen){UINT32_MAX, UINT32_MAX, STYLE_BOLD | STYLE_REVERSE};
}

/*
 * Adds the shortest code that takes a terminal from the pen that it has to the one that is wanted,
 * and updates `has`. A blank shows only its background, so for one the rest is left as it is.
 */
void pen_change(Pen *has, Pen wanted, bool blank, Buffer *out);
