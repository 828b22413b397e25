/* The choices that change how a world is drawn, and the noise that textures it. */
#pragma once

#include <stdint.h>

#include "core/geometry.h"
#include "format/level.h"

typedef struct {
    Theme theme;
    bool unicode;
    bool effects;       /* all that is only decoration */
    bool coarse_scroll; /* the camera moves several columns at a time, for a poor link */
} Look;

/* Fixed to the place, so that a texture scrolls with its terrain and costs nothing to keep. */
static inline uint32_t look_noise(int a, int b)
{
    uint32_t noise = (uint32_t)a * 0x9E3779B1U ^ (uint32_t)b * 0x85EBCA77U;
    noise = (noise ^ noise >> 15) * 0x2C1B3C6DU;
    return noise >> 12;
}
