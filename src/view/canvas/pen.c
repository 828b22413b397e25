#include "view/canvas/pen.h"

/* `base` is 30 for the glyph, and 40 for the background. */
static void add_colour(Buffer *out, Colour colour, int base)
{
    const int number = colour_number(colour);
    if (colour == COLOUR_DEFAULT)
        buffer_printf(out, "%d;", base + 9);
    else if (colour_is_rgb(colour))
        buffer_printf(out, "%d;2;%u;%u;%u;", base + 8, colour >> 16, colour >> 8 & 0xFF,
                      colour & 0xFF);
    else if (number >= 2 * BRIGHT)
        buffer_printf(out, "%d;5;%d;", base + 8, number);
    else
        buffer_printf(out, "%d;", base + number % BRIGHT + number / BRIGHT * 60);
}

void pen_change(Pen *has, Pen wanted, bool blank, Buffer *out)
{
    const bool inked = !blank || wanted.style & STYLE_REVERSE;
    const unsigned seen = inked ? STYLE_BOLD | STYLE_REVERSE : STYLE_REVERSE;
    if (wanted.back == has->back && !((wanted.style ^ has->style) & seen) &&
        (!inked || wanted.fore == has->fore))
        return;

    buffer_puts(out, "\x1b[");
    /* A VT100 has no way to turn one attribute off. */
    if (has->style & ~wanted.style & seen || has->back == pen_unknown().back) {
        buffer_puts(out, "0;");
        *has = pen_default();
    }
    const unsigned added = wanted.style & ~has->style & seen;
    if (added & STYLE_BOLD)
        buffer_puts(out, "1;");
    if (added & STYLE_REVERSE)
        buffer_puts(out, "7;");
    if (inked && wanted.fore != has->fore)
        add_colour(out, wanted.fore, 30);
    if (wanted.back != has->back)
        add_colour(out, wanted.back, 40);
    out->data[out->length - 1] = 'm';
    *has = (Pen){inked ? wanted.fore : has->fore, wanted.back, has->style | added};
}
