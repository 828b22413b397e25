/* The choices that change how a world is drawn, and the noise that textures it. */
#pragma once

#include <stdint.h>

#include "base/colour.h"

enum { ZOOM_AUTO = 0 };

/* Each includes those before it. */
typedef enum {
    DETAIL_PLAIN,   /* flat colours, and nothing moves but the game */
    DETAIL_SCENERY, /* the distance, textures, glows, and the response to what happens */
    DETAIL_FULL,    /* the lantern, and all that drifts or stirs by itself */
} Detail;

typedef struct {
    ColourDepth depth;
    int zoom; /* the cells that a tile takes each way, or ZOOM_AUTO */
    Detail detail;
    bool unicode;
    bool coarse_scroll; /* the camera moves several columns at a time, for a poor link */
} Look;

/* Fixed to the place, so that a texture scrolls with its terrain and costs nothing to keep. */
static inline uint32_t look_noise(int a, int b)
{
    uint32_t noise = (uint32_t)a * 0x9E3779B1U ^ (uint32_t)b * 0x85EBCA77U;
    noise = (noise ^ noise >> 15) * 0x2C1B3C6DU;
    noise = (noise ^ noise >> 13) * 0x297A2D39U;
    return noise >> 8;
}
