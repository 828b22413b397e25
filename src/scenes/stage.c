#include "scenes/stage.h"

#include <stdlib.h>

/* A sign can be read from this far away, in cells. */
enum { SIGN_COLS = 9, SIGN_ROWS = 3 };

void stage_reset(Stage *stage)
{
    stage->effects = (Effects){0};
}

static Picture picture_of(const Stage *stage, const World *world)
{
    return (Picture){.world = world,
                     .camera = &stage->camera,
                     .look = stage->look,
                     .effects = &stage->effects,
                     .trail = stage->trail,
                     .ghost = stage->ghost ? ghost_place(stage->ghost, world->tick) : NULL};
}

static void follow(Stage *stage, const World *world, Rect frame)
{
    camera_follow(&stage->camera, world, stage->level->camera, frame, stage->stride);
}

void stage_step(Stage *stage, const World *world)
{
    effects_step(&stage->effects, world);
    if (world->events & DID_RESPAWN)
        stage->camera = (Camera){0};
    if (stage->shown.frame.cols > 0)
        follow(stage, world, stage->shown.frame);
}

static const char *nearest_sign(const Level *level, const World *world)
{
    const Spot body = spot_of(world->body.at);
    const char *text = NULL;
    int least = 0;
    for (int row = -SIGN_ROWS; row <= SIGN_ROWS; row++) {
        for (Spot spot = {body.col - SIGN_COLS, body.row + row};
             (spot.col = map_skip_air(&level->map, spot)) <= body.col + SIGN_COLS; spot.col++) {
            const int distance = abs(spot.col - body.col) + 2 * abs(row);
            if (map_tile(&level->map, spot) == TILE_SIGN && (!text || distance < least)) {
                text = level_sign(level, spot);
                least = distance;
            }
        }
    }
    return text;
}

static void draw_caption(const Level *level, Canvas *canvas, const World *world,
                         const Dressing *dressing)
{
    const char *sign = dressing->urgent ? NULL : nearest_sign(level, world);
    const char *text = dressing->caption ? dressing->caption : level->hint;
    Buffer caption = {0};
    if (span_is(span_of(text), "{running}"))
        text = dressing->running ? dressing->running : "{left} and {right} run, and {jump} jumps.";
    bindings_expand(&caption, dressing->bindings,
                    sign    ? sign
                    : *text ? text
                            : "{help} shows the keys");
    picture_draw_caption(canvas, sign || dressing->urgent ? INK_TITLE : INK_FAINT,
                         buffer_text(&caption));
    buffer_free(&caption);
}

void stage_draw_in(Stage *stage, Canvas *canvas, Rect frame, const World *world,
                   const Dressing *dressing)
{
    stage->look = dressing->look;
    stage->look.theme = stage->level->theme;
    stage->stride = dressing->stride;
    follow(stage, world, frame);
    stage->shown = stage->camera;
    const Picture picture = picture_of(stage, world);
    picture_draw(canvas, &picture);
}

void stage_draw(Stage *stage, Canvas *canvas, const World *world, const Dressing *dressing)
{
    const Level *level = stage->level;
    stage_draw_in(stage, canvas, picture_frame(canvas), world, dressing);
    if (canvas->rows < 3)
        return;
    picture_draw_status(canvas, world, level->name, dressing->note ? dressing->note : "");
    draw_caption(level, canvas, world, dressing);
}

Vec stage_point(const Stage *stage, Spot screen)
{
    return spot_centre(camera_to_map(&stage->shown, screen));
}
