#include "base/colour.h"

#include <assert.h>
#include <stdlib.h>

#include "base/maths.h"

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, STEP_PERCENT = 20 };

/* WCAG asks for 3. */
static const float least_contrast = 3.2F;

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

/*
 * Without red cones, or without green ones, red counts for this much of the light that is not blue
 * (Vienot, Brettel and Mollon, 1999). The usual eye lies between them.
 */
static bool stands_out(Colour fore, Colour back)
{
    static const float red_shares[] = {0.1124F, 0.2928F};
    const Colour pair[] = {colour_rgb(fore), colour_rgb(back)};
    for (int eye = 0; eye < COUNT_OF(red_shares); eye++) {
        float light[2];
        for (int i = 0; i < 2; i++)
            light[i] = 0.05F + 0.0722F * linear(pair[i]) +
                       0.9278F * (red_shares[eye] * linear(pair[i] >> 16) +
                                  (1 - red_shares[eye]) * linear(pair[i] >> 8));
        if (light[0] < least_contrast * light[1] && light[1] < least_contrast * light[0])
            return false;
    }
    return true;
}

Colour colour_standing_out(Colour fore, Colour back)
{
    enum { BLACK_OF_256 = 16, WHITE_OF_256 = 231 };
    if (back == COLOUR_DEFAULT || fore == COLOUR_DEFAULT || stands_out(fore, back))
        return fore;
    const bool goes_light = stands_out(0xFFFFFF, back);
    if (!colour_is_rgb(fore) && colour_number(fore) < FIRST_OF_CUBE)
        return colour_numbered(goes_light ? BRIGHT + WHITE : BLACK);
    if (!colour_is_rgb(fore))
        return colour_numbered(goes_light ? WHITE_OF_256 : BLACK_OF_256);
    Colour tried = fore;
    for (int percent = STEP_PERCENT; percent <= 100 && !stands_out(tried, back);
         percent += STEP_PERCENT)
        tried = colour_mix(fore, goes_light ? 0xFFFFFF : 0x040408, percent);
    return tried;
}

bool colour_looks_like(Colour a, Colour b)
{
    enum { LEAST_LIGHTER = 34, LEAST_BLUER = 30 };
    const Colour pair[] = {colour_rgb(a), colour_rgb(b)};
    const int red = (int)(pair[0] >> 16) - (int)(pair[1] >> 16);
    const int green = (int)(pair[0] >> 8 & 0xFF) - (int)(pair[1] >> 8 & 0xFF);
    const int blue = (int)(pair[0] & 0xFF) - (int)(pair[1] & 0xFF);
    for (int red_share = 1; red_share <= 4; red_share++) { /* in tenths */
        const int yellow = (red_share * red + (10 - red_share) * green) / 10;
        if (abs(yellow) < LEAST_LIGHTER && abs(blue - yellow) < LEAST_BLUER)
            return true;
    }
    return false;
}
