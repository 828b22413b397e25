#include "view/art/ending_art.h"

#include "base/trig.h"
#include "core/rope/aim.h"
#include "core/rope/release.h"
#include "core/step.h"
#include "format/theme_reader.h"

/* In tiles. */
enum {
    COLS = 620,
    ROWS = 22,
    START_COL = 12,
    FIRST_RING = 44,
    RING_GAP = 21,
    HOME_COL = COLS - 30
};
enum { LONGEST_SWING_TICKS = 70 };

/* A wide valley, whose sides are gentle enough to hop up. */
static int ground_row(int col)
{
    const int from_ends = min_int(col - FIRST_RING + 8, HOME_COL - 50 - col);
    return 14 + clamp_int(from_ends / 5, 0, 5);
}

static void lay_out(Map *map)
{
    for (int col = 0; col < COLS; col++)
        for (int row = ground_row(col); row < ROWS; row++)
            map_place(map, (Spot){col, row}, TILE_ROCK);
    for (int col = FIRST_RING; col < HOME_COL - 50; col += RING_GAP) {
        const int row = 7 + (int)(1.5F * trig_sin((float)col * 3));
        map_place(map, (Spot){col, row}, TILE_RING);
        map_place(map, (Spot){col + RING_GAP / 2, row + 4}, TILE_GEM);
    }
    for (int row = 9; row < ground_row(HOME_COL); row++)
        map_place(map, (Spot){HOME_COL, row}, TILE_EXIT);
    map->start = (Spot){START_COL, ground_row(START_COL) - 1};
    map_finish(map);
}

void ending_art_start(EndingArt *ending_art)
{
    const Tuning tuning = preset_tuning(PRESET_ACROBAT);
    *ending_art =
        (EndingArt){.level = {.theme = DEFAULT_THEME, .first_hour = LAST_HOUR, .last_hour = 0},
                    .view.level = &ending_art->level};
    map_init(&ending_art->level.map, COLS, ROWS);
    lay_out(&ending_art->level.map);
    ending_art->world = world_start(&ending_art->level.map, &tuning);
}

void ending_art_free(EndingArt *ending_art)
{
    level_free(&ending_art->level);
}

static unsigned choose_keys(const World *world, const Effects *effects)
{
    const Body *body = &world->body;
    const bool was_jumping = holds(world->last, HOLD_JUMP);
    Anchor next;
    if (world->rope.held)
        return !was_jumping && (release_is_clean(world) ||
                                effects_age(effects, DID_HOOK) > LONGEST_SWING_TICKS)
                   ? HOLD_JUMP
                   : 0U;
    if (body->speed.y >= 0 && !holds(world->last, HOLD_ROPE) && aim_by_itself(world, &next) &&
        next.at.x > body->at.x)
        return HOLD_ROPE;
    return body->jump.can_cut ||
                   (body->grounded && body->speed.x == 0 && world->tick > 0 && !was_jumping)
               ? HOLD_JUMP
               : 0U;
}

void ending_art_step(EndingArt *ending_art)
{
    world_step(
        &ending_art->world,
        (Actions){.held = HOLD_RIGHT | choose_keys(&ending_art->world, &ending_art->view.effects)});
    level_view_step(&ending_art->view, &ending_art->world);
}

int ending_art_progress(const EndingArt *ending_art)
{
    return ending_art->world.won
               ? 100
               : min_int(99, 100 * spot_of(ending_art->world.body.at).col / HOME_COL);
}
