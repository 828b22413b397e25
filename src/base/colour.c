#include "base/colour.h"

#include <assert.h>

#include "base/maths.h"

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, DARKENING_PERCENT = 14 };

static Colour cube_level(int step)
{
    return step ? (Colour)(55 + 40 * step) : 0;
}

Colour colour_rgb(Colour colour)
{
    static const Colour named[FIRST_OF_CUBE] = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
    };
    const int number = colour_number(colour);
    const int cube = number - FIRST_OF_CUBE;
    assert(colour != COLOUR_DEFAULT);
    if (colour_is_rgb(colour))
        return colour;
    if (number < FIRST_OF_CUBE)
        return named[number];
    if (number >= FIRST_GREY)
        return 0x010101U * (Colour)(8 + 10 * (number - FIRST_GREY));
    return cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
}

/* A cubic that is within 0.002 of sRGB's curve, and gives the same bits on every machine. */
static float linear(Colour channel)
{
    const float level = (float)(channel & 0xFF) / 255;
    return level * (0.0125F + level * (0.6822F + level * 0.3053F));
}

static float luminance(Colour colour)
{
    const Colour rgb = colour_rgb(colour);
    return 0.2126F * linear(rgb >> 16) + 0.7152F * linear(rgb >> 8) + 0.0722F * linear(rgb);
}

float colour_contrast(Colour a, Colour b)
{
    const float ratio = (luminance(a) + 0.05F) / (luminance(b) + 0.05F);
    return max_float(ratio, 1 / ratio);
}

/* The darkest colours of the cube are garish, so a step down from it is a grey. */
static Colour darker(Colour colour)
{
    enum { DARK_GREY = 237 };
    const int number = colour_number(colour);
    if (colour_is_rgb(colour))
        return colour_mix(colour, 0, DARKENING_PERCENT);
    if (number < FIRST_OF_CUBE)
        return colour_numbered(BLACK);
    if (number < FIRST_GREY)
        return colour_numbered(DARK_GREY);
    return colour_numbered(max_int(FIRST_GREY, number - 2));
}

Colour colour_darken_behind(Colour fore, Colour back, float contrast)
{
    if (back == COLOUR_DEFAULT)
        return back;
    const float brightest = (luminance(fore) + 0.05F) / contrast - 0.05F;
    while (luminance(back) > brightest && darker(back) != back)
        back = darker(back);
    return back;
}
