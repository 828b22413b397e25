#include "view/world/camera.h"

#include <stdlib.h>

#include "core/step.h"
#include "core/terrain.h"

/* In tiles. */
enum {
    LEAST_COLS = 78, /* that a zoom must show to be chosen by itself */
    LEAST_ROWS = 21,
    AIR_MARGIN = 3,
    TURN_ON_FOOT = 3, /* how far the player goes back before the camera turns too */
    TURN_ON_ROPE = 12,
    COARSE_STRIDE = 8,
};
enum { EASE_TICKS = 3, SETTLE_TICKS = 20, FORESIGHT_TICKS = 45 };

int camera_zoom_for(int zoom, Rect frame)
{
    if (zoom != ZOOM_AUTO)
        return zoom;
    return clamp_int(min_int(frame.cols / LEAST_COLS, frame.rows / LEAST_ROWS), 1, MAX_ZOOM);
}

Vec camera_point_under(const Camera *camera, Spot screen)
{
    return vec_scale(spot_centre(camera_map_cell(camera, screen)), 1.0F / (float)camera->zoom);
}

Area camera_tiles(const Camera *camera, int margin)
{
    const Rect frame = camera->frame;
    const Spot first = camera_to_map(camera, (Spot){frame.col, frame.row});
    const Spot last =
        camera_to_map(camera, (Spot){frame.col + frame.cols - 1, frame.row + frame.rows - 1});
    return (Area){{first.col - margin, first.row - margin}, {last.col + margin, last.row + margin}};
}

Spot camera_feet_of(const Camera *camera, Vec body)
{
    body.y += camera->zoom > 1 ? BODY_HALF_HEIGHT - 0.5F : 0;
    return camera_cell_of(camera, body);
}

Spot camera_nearest_cell(const Camera *camera, Spot screen)
{
    const Rect frame = camera->frame;
    return (Spot){clamp_int(screen.col, frame.col, frame.col + frame.cols - 1),
                  clamp_int(screen.row, frame.row, frame.row + frame.rows - 1)};
}

static Spot feet_of(const Camera *camera, const World *world, const Climber *climber)
{
    return camera_map_cell(
        camera, camera_feet_of(camera, vec_add(terrain_drawn_at(world, climber), camera->slip)));
}

/* What the camera follows, which for two is half way between them. */
static Spot feet_on_map(const Camera *camera, const World *world)
{
    const Spot hero = feet_of(camera, world, &world->hero);
    const Spot last = feet_of(camera, world, &world->climbers[world->climber_count - 1]);
    return (Spot){divide_down(hero.col + last.col, 2), divide_down(hero.row + last.row, 2)};
}

/* With a tile or two to spare, and most below, where a sign's words may reach. Where both do not
 * fit, the hero does. */
static Spot show_both(const Camera *camera, const World *world, Spot corner)
{
    const Rect frame = camera->frame;
    const int margin = min_int(2 * camera->zoom, frame.rows / 4);
    const int above = min_int(margin, frame.rows / 8);
    for (int i = MAX_CLIMBERS - 1; i >= 0 && world_is_pair(world); i--) {
        const Spot feet = feet_of(camera, world, &world->climbers[i]);
        corner.col = clamp_int(corner.col, feet.col - (frame.cols - 1 - margin), feet.col - margin);
        corner.row = clamp_int(corner.row, feet.row - (frame.rows - 1 - margin), feet.row - above);
    }
    return corner;
}

/* As far as the map's ends. A map that fits is centred. */
static int within_map(int corner, int map_size, int frame_size)
{
    if (map_size <= frame_size)
        return -((frame_size - map_size + 1) / 2);
    return clamp_int(corner, 0, map_size - frame_size);
}

/*
 * It moves only when the player breaks new ground, and only that way, so it cannot jitter. It gains
 * on the player until it has its lead, which a fling lengthens and only a turn gives up.
 */
static int look_ahead(Camera *camera, const World *world, int body)
{
    const int cols = camera->frame.cols;
    const bool is_flung = fabsf(world->hero.body.speed.x) > 1.3F * world->tuning.run_speed;
    const int turn =
        (world->hero.rope.held || is_flung ? TURN_ON_ROPE : TURN_ON_FOOT) * camera->zoom;
    if ((camera->furthest - body) * camera->way > turn) {
        camera->way = -camera->way;
        camera->furthest = body;
        camera->lead = 0;
    }
    const int way = camera->way;
    const int gained = max_int(0, (body - camera->furthest) * way);
    camera->furthest += gained * way;
    camera->lead = max_int(camera->lead, is_flung ? cols / 6 : cols / 10);

    const int past_middle = (body - camera->corner.col - cols / 2) * way;
    const int catching_up = past_middle > 0 ? gained : (gained + (body & 1)) / 2;
    const int step = clamp_int(past_middle + camera->lead, 0, gained + (gained ? catching_up : 0));
    return clamp_int(camera->corner.col + step * way, body - (cols - 1 - cols / 5),
                     body - cols / 5);
}

static int keep_in_middle(const Camera *camera, int body, int stride)
{
    const int ideal = body - camera->frame.cols / 2;
    return abs(ideal - camera->corner.col) >= stride ? ideal : camera->corner.col;
}

/* Where the player's feet will come down, or will have got to, if the keys stay as they are. */
static int landing_row(const Camera *camera, const World *world)
{
    World future = *world;
    const Actions running = {.held = world->hero.last.held & (HOLD_LEFT | HOLD_RIGHT)};
    for (int tick = 0; tick < FORESIGHT_TICKS && world_state(&future) == STATE_AIR &&
                       future.hero.body.speed.y > 0;
         tick++)
        world_step(&future, running);
    return feet_on_map(camera, &future).row;
}

/*
 * The dead zone is tall in the air, so that a jump does not bob the picture. With a footing it is
 * short and low, and is eased into, so that the anchors above come into sight. In a fall, the
 * camera goes on ahead to show the landing.
 */
static int follow_rows(const Camera *camera, const World *world, int body, bool looks_ahead)
{
    const int rows = camera->frame.rows;
    const int lowest = rows - 1 - rows / 4;
    const int highest = min_int(rows / 2, lowest - 1);
    const int margin = min_int(AIR_MARGIN * camera->zoom + camera->zoom - 1, rows / 4);
    const int corner = clamp_int(camera->corner.row, body - lowest, body - margin);
    const int waited = abs(world->tick - camera->tick);
    int way = 0;
    if (world_state(world) != STATE_AIR) {
        const int anchor =
            world->hero.rope.held
                ? camera_map_cell(camera, camera_cell_of(camera, world->hero.rope.anchor.at)).row
                : body;
        const int focus = (body + anchor) / 2;
        way = -(waited * camera->zoom >= EASE_TICKS && focus - corner < highest &&
                body - corner < lowest && world->hero.body.speed.y <= 0);
    } else if (looks_ahead && waited * camera->zoom >= 2 && body - corner > rows / 3 &&
               corner + rows < world->map->rows * camera->zoom) {
        way = landing_row(camera, world) - corner > lowest;
    }
    if (way == -camera->row_way && waited < SETTLE_TICKS)
        return corner;
    return corner + way * (way > 0 ? (camera->zoom + 1) / 2 : 1);
}

void camera_slip(Camera *camera, Vec to_old_place)
{
    /* One that looks ahead waits for a body that has not come so far, and does not turn back. */
    if (camera->lead > 0 && to_old_place.x * (float)camera->way > 0) {
        camera->furthest -= (int)lroundf(to_old_place.x * (float)camera->zoom / CELL_WIDTH);
        to_old_place.x = 0;
    }
    /* Within the margins that it keeps round the body, so that the hero stays in sight. */
    const Vec most = {(float)camera->frame.cols * CELL_WIDTH / 6 / (float)max_int(1, camera->zoom),
                      2 * CELL_HEIGHT};
    const Vec slip = vec_add(camera->slip, to_old_place);
    camera->slip =
        (Vec){clamp_float(slip.x, -most.x, most.x), clamp_float(slip.y, -most.y, most.y)};
}

void camera_ease(Camera *camera)
{
    camera->slip = vec_length(camera->slip) < 1 ? (Vec){0, 0} : vec_scale(camera->slip, 0.9F);
}

void camera_follow(Camera *camera, const World *world, CameraMode mode, Rect frame, Look look)
{
    const int zoom = camera_zoom_for(look.zoom, frame);
    const bool lost = frame.cols != camera->frame.cols || frame.rows != camera->frame.rows ||
                      zoom != camera->zoom;
    const bool looks_ahead = look.detail > DETAIL_PLAIN && !look.coarse_scroll;
    camera->frame = frame;
    camera->zoom = zoom;
    const Spot body = feet_on_map(camera, world);
    if (lost)
        camera->corner = (Spot){body.col - frame.cols / 2, body.row - frame.rows * 3 / 5};
    if (lost || !looks_ahead) {
        camera->way = world->hero.body.facing;
        camera->furthest = body.col;
        camera->lead = 0;
    }
    const int col = looks_ahead ? look_ahead(camera, world, body.col)
                                : keep_in_middle(camera, body.col,
                                                 look.coarse_scroll ? COARSE_STRIDE * zoom : 1);
    const Spot corner =
        show_both(camera, world, (Spot){col, follow_rows(camera, world, body.row, looks_ahead)});
    camera->corner.col = within_map(corner.col, world->map->cols * zoom, frame.cols);

    /* Only a camera that was asked to roll goes up into the sky after a high jump. */
    const int head = body.row - zoom + 1;
    const int settled = within_map(corner.row, world->map->rows * zoom, frame.rows);
    const int row = mode == CAMERA_ROLLING && head < settled ? head : settled;
    if (row != camera->corner.row && !lost) {
        camera->row_way = sign_of(row - camera->corner.row);
        camera->tick = world->tick;
    }
    camera->corner.row = row;
}
