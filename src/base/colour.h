/* Colours as terminals take them, mixing them, and how well one shows on another. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBB, or one of xterm's 256 colours with COLOUR_NUMBERED set, or COLOUR_DEFAULT. */
typedef uint32_t Colour;

enum { COLOUR_NUMBERED = 1 << 24, COLOUR_DEFAULT = 1 << 25, OPAQUE = 100 };

/* The first sixteen numbers. Add BRIGHT for the second eight. */
enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

/* A terminal with 8 colours shows DEPTH_16 too, with bold for the bright ones. */
typedef enum { DEPTH_NONE, DEPTH_16, DEPTH_256, DEPTH_24BIT, DEPTH_COUNT } ColourDepth;

/* A colour to lay over another. Zeroed, it changes nothing. */
typedef struct {
    Colour colour;
    int opacity; /* in percent; a numbered colour has none or all */
} Tint;

static inline Colour colour_numbered(int number)
{
    return COLOUR_NUMBERED | (Colour)number;
}

static inline bool colour_is_rgb(Colour colour)
{
    return colour < COLOUR_NUMBERED;
}

static inline int colour_number(Colour colour)
{
    return (int)(colour & 0xFF);
}

/* Both are RGB. At 0 percent it is `from`, and at 100 it is `to`. */
static inline Colour colour_mix(Colour from, Colour to, int percent)
{
    const uint32_t share = (uint32_t)percent * 256 / 100;
    const uint32_t red_and_blue = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share;
    const uint32_t green = (from & 0xFF00) * (256 - share) + (to & 0xFF00) * share;
    return (red_and_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static inline Colour colour_tinted(Colour colour, Tint tint)
{
    if (tint.opacity == 0 || tint.opacity == OPAQUE)
        return tint.opacity ? tint.colour : colour;
    return colour_mix(colour, tint.colour, tint.opacity);
}

/* For a numbered colour, as xterm shows it unless told otherwise. */
Colour colour_rgb(Colour colour);
/* WCAG's ratio, from 1 to 21. */
float colour_contrast(Colour a, Colour b);
/* `fore`, made lighter or darker no more than it must be to stand out from `back`, to any eye. */
Colour colour_standing_out(Colour fore, Colour back);

/* Whether an eye that tells red from green poorly, or not at all, could take one for the other. */
bool colour_looks_like(Colour a, Colour b);
