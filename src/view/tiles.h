/* Drawing the grid. No tile uses | / \ or -, which are the rope's. */
#pragma once

#include "view/camera.h"
#include "view/look.h"

typedef struct {
    uint32_t ascii, unicode;
    Ink ink;
} Sprite;

/* A tile by itself, away from any neighbours. */
Sprite tiles_sprite(Tile tile);
/* Over the backdrop. It reads only the cells in the frame. */
void tiles_draw(Canvas *canvas, const Camera *camera, const World *world, Look look);

static inline uint32_t sprite_glyph(Sprite sprite, Look look)
{
    return look.unicode ? sprite.unicode : sprite.ascii;
}
