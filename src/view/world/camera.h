/*
 * Which part of the map is on the screen. At zoom z a tile is z by z cells, and the camera counts
 * the map in those cells.
 */
#pragma once

#include "core/world.h"
#include "format/level.h"
#include "view/canvas/canvas.h"
#include "view/canvas/dots.h"
#include "view/canvas/look.h"

/* A zeroed camera places itself when it first follows a world. */
typedef struct {
    Rect frame; /* on the screen */
    int zoom;
    Spot corner;  /* the map's cell at the frame's top left */
    int way;      /* that it looks ahead: -1 or 1 */
    int lead;     /* the columns that it looks ahead by */
    int furthest; /* the column that the player has reached that way */
    int row_way;  /* that it last went up or down: -1 or 1 */
    int tick;     /* when it did */
    Vec slip;     /* from the body to the point that it follows */
} Camera;

/* That zoom; or for ZOOM_AUTO, the largest that shows enough of a map in the frame. */
int camera_zoom_for(int zoom, Rect frame);
void camera_follow(Camera *camera, const World *world, CameraMode mode, Rect frame, Look look);

/* When the body has turned out to be elsewhere: it follows the old place, and eases to the new. */
void camera_slip(Camera *camera, Vec to_old_place);
/* Once a tick. */
void camera_ease(Camera *camera);

/* The cell of the screen that shows a point. */
static inline Spot camera_cell_of(const Camera *camera, Vec at)
{
    const double zoom = camera->zoom;
    return (Spot){floor_int(at.x * zoom / CELL_WIDTH) - camera->corner.col + camera->frame.col,
                  floor_int(at.y * zoom / CELL_HEIGHT) - camera->corner.row + camera->frame.row};
}

/* The braille dot of the screen that shows a point. */
static inline Spot camera_dot_of(const Camera *camera, Vec at)
{
    const Spot origin = camera_cell_of(camera, (Vec){0, 0});
    const double zoom = camera->zoom;
    return (Spot){
        floor_int(at.x * zoom * (double)DOTS_ACROSS / CELL_WIDTH) + origin.col * DOTS_ACROSS,
        floor_int(at.y * zoom * (double)DOTS_DOWN / CELL_HEIGHT) + origin.row * DOTS_DOWN};
}

/* The top left cell of a tile. */
static inline Spot camera_to_screen(const Camera *camera, Spot tile)
{
    return (Spot){tile.col * camera->zoom - camera->corner.col + camera->frame.col,
                  tile.row * camera->zoom - camera->corner.row + camera->frame.row};
}

/* A cell of the screen, counted from the map's corner. */
static inline Spot camera_map_cell(const Camera *camera, Spot screen)
{
    return (Spot){screen.col - camera->frame.col + camera->corner.col,
                  screen.row - camera->frame.row + camera->corner.row};
}

/* The tile that a cell shows. */
static inline Spot camera_to_map(const Camera *camera, Spot screen)
{
    const Spot cell = camera_map_cell(camera, screen);
    return (Spot){divide_down(cell.col, camera->zoom), divide_down(cell.row, camera->zoom)};
}

/* The middle of what a cell shows, in units. */
Vec camera_point_under(const Camera *camera, Spot screen);
/* The tiles that are in the frame, and `margin` more on each side. */
Area camera_tiles(const Camera *camera, int margin);
/* The lowest cell of the middle of a body that is there. */
Spot camera_feet_of(const Camera *camera, Vec body);
/* The cell of the frame that is nearest to that one. */
Spot camera_nearest_cell(const Camera *camera, Spot screen);
