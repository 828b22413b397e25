/* Which part of the map is on the screen. */
#pragma once

#include "core/world.h"
#include "format/level.h"
#include "view/canvas.h"

/* A zeroed camera places itself on first use. */
typedef struct {
    Rect frame;  /* on the screen */
    Spot corner; /* the map's cell at the frame's top left */
    int tick;    /* when it last eased up or down */
} Camera;

/* `stride` is the least number of columns to scroll by: 1, or more on a poor link. */
void camera_follow(Camera *camera, const World *world, CameraMode mode, Rect frame, int stride);

static inline Spot camera_to_screen(const Camera *camera, Spot spot)
{
    return (Spot){spot.col - camera->corner.col + camera->frame.col,
                  spot.row - camera->corner.row + camera->frame.row};
}

static inline Spot camera_to_map(const Camera *camera, Spot screen)
{
    return (Spot){screen.col - camera->frame.col + camera->corner.col,
                  screen.row - camera->frame.row + camera->corner.row};
}

/* Draws on a cell of the map, if it is in the frame, and keeps the paper that is there. */
void camera_mark(const Camera *camera, Canvas *canvas, Spot spot, uint32_t glyph, Ink ink);
