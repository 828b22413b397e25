#include "view/camera.h"

#include <stdlib.h>

#include "core/terrain.h"

enum { EASE_TICKS = 3, AIR_MARGIN = 3 };

/* As far as the map's ends. A map that fits is centred. */
static int within_map(int corner, int map_size, int frame_size)
{
    if (map_size <= frame_size)
        return -((frame_size - map_size + 1) / 2);
    return clamp_int(corner, 0, map_size - frame_size);
}

/*
 * The dead zone is tall in the air, so that a jump does not bob the picture. With a footing it is
 * short and low, and is eased into, so that the anchors above come into sight.
 */
static int follow_rows(Camera *camera, const World *world)
{
    const int rows = camera->frame.rows;
    const int body = spot_of(terrain_drawn_at(world)).row;
    const int lowest = rows - 1 - rows / 4;
    const int highest = min_int(rows / 2, lowest - 1);
    int corner = clamp_int(camera->corner.row, body - lowest, body - min_int(AIR_MARGIN, rows / 4));

    const int focus = world->rope.held ? (body + spot_of(world->rope.anchor.at).row) / 2 : body;
    if (world_state(world) != STATE_AIR && focus - corner < highest && body - corner < lowest &&
        abs(world->tick - camera->tick) >= EASE_TICKS) {
        camera->tick = world->tick;
        corner--;
    }
    return corner;
}

void camera_follow(Camera *camera, const World *world, CameraMode mode, Rect frame, int stride)
{
    const Map *map = world->map;
    const Spot body = spot_of(terrain_drawn_at(world));
    const Spot ideal = {body.col - frame.cols / 2, body.row - frame.rows * 3 / 5};
    const bool lost = frame.cols != camera->frame.cols || frame.rows != camera->frame.rows;
    camera->frame = frame;
    if (lost)
        camera->corner = ideal;
    if (abs(ideal.col - camera->corner.col) >= stride)
        camera->corner.col = ideal.col;
    camera->corner.col = within_map(camera->corner.col, map->cols, frame.cols);

    /* Only a camera that was asked to roll goes up into the sky after a high jump. */
    const int row = follow_rows(camera, world);
    const int settled = within_map(row, map->rows, frame.rows);
    const bool soars = mode == CAMERA_ROLLING && body.row < settled;
    camera->corner.row = soars ? body.row : settled;
}

void camera_mark(const Camera *camera, Canvas *canvas, Spot spot, uint32_t glyph, Ink ink)
{
    const Spot screen = camera_to_screen(camera, spot);
    if (rect_holds(camera->frame, screen))
        canvas_mark(canvas, screen, glyph, ink);
}
