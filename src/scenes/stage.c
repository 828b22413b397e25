#include "scenes/stage.h"

#include <stdlib.h>

#include "core/hash.h"

/* A sign can be read from this far away, in cells. */
enum { SIGN_COLS = 9, SIGN_ROWS = 3 };

void stage_reset(Stage *stage)
{
    stage->effects = (Effects){0};
}

static uint64_t hash_spot(uint64_t hash, Vec at)
{
    return hash_word(hash_word(hash, (uint32_t)spot_of(at).col), (uint32_t)spot_of(at).row);
}

static uint64_t outline_of(const Stage *stage, const World *world)
{
    const Body *body = &world->body;
    const bool easing = world->tick - stage->camera.tick < TICKS_PER_SECOND / 4;
    const Box in_sight = box_around(body->at, (stage->camera.frame.cols + 16) * CELL_WIDTH,
                                    (stage->camera.frame.rows + 8) * CELL_HEIGHT);
    bool busy = easing || world->deeds || world->rope.held || world->hook.flying ||
                world->busy_slabs || effects_are_busy(&stage->effects);
    for (int i = 0; i < world->map->mover_count; i++)
        busy |= boxes_overlap(in_sight, world->map->movers[i].range);

    uint64_t hash = hash_word(hash_spot(HASH_START, body->at),
                              (uint32_t)(busy ? -world->tick : world->tick / TICKS_PER_SECOND));
    hash = hash_word(hash, (uint32_t)body->facing);
    return hash_word(hash, world_state(world) * 2U + vec_equal(body->speed, (Vec){0, 0}));
}

bool stage_step(Stage *stage, const World *world)
{
    const uint64_t before = stage->outline;
    effects_step(&stage->effects, world);
    if (world->deeds & DID_RETURN)
        stage->camera = (Camera){0};
    stage->outline = outline_of(stage, world);
    return stage->outline != before;
}

static const char *nearest_sign(const Level *level, const World *world)
{
    const Spot body = spot_of(world->body.at);
    const char *text = NULL;
    int least = 0;
    for (int row = -SIGN_ROWS; row <= SIGN_ROWS; row++) {
        for (int col = -SIGN_COLS; col <= SIGN_COLS; col++) {
            const Spot spot = {body.col + col, body.row + row};
            const int distance = abs(col) + 2 * abs(row);
            if (map_tile(&level->map, spot) == TILE_SIGN && (!text || distance < least)) {
                text = level->markers[map_number(&level->map, spot)].text;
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

void stage_draw(Stage *stage, Canvas *canvas, const World *world, const Dressing *dressing)
{
    const Level *level = stage->level;
    Picture picture = {world,           &stage->camera, dressing->look,
                       &stage->effects, stage->trail,   dressing->ghost};
    picture.look.theme = level->staging.theme;
    camera_follow(&stage->camera, world, level->staging.camera, picture_frame(canvas),
                  dressing->stride);
    picture_draw(canvas, &picture);
    if (canvas->rows < 3)
        return;
    picture_draw_status(canvas, world, level->name, dressing->note ? dressing->note : "");
    draw_caption(level, canvas, world, dressing);
}

Vec stage_point(const Stage *stage, Spot screen)
{
    return spot_centre(camera_to_map(&stage->camera, screen));
}
