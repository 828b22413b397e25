#include "lab/track.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/rope/rope.h"
#include "core/step.h"

enum { SWING_TICKS = 4 * TICKS_PER_SECOND, RUNWAY_COLS = 64 };

/* Slick, so that it holds no hook and gives no wall jump. */
static Map runway(int row)
{
    Map map;
    map_init(&map, RUNWAY_COLS, row + 1);
    for (int col = 0; col < map.cols; col++)
        map_place(&map, (Spot){col, row}, TILE_SLICK);
    map.start.row = row - 1;
    map.goal = GOAL_NONE;
    return map;
}

static Track track_new(int most_ticks)
{
    return (Track){.points = memory_resize(NULL, (size_t)most_ticks + 1, sizeof(Vec)),
                   .rise_speeds = memory_resize(NULL, (size_t)most_ticks + 1, sizeof(float))};
}

static void add_point(Track *track, const World *world, double x, float floor_y)
{
    track->rise_speeds[track->count] = -world->hero.body.speed.y;
    track->points[track->count++] = (Vec){(float)x, floor_y - world->hero.body.at.y};
}

/* The body is put back after each tick, as on a treadmill, so that no jump is too long for it. */
static Track jump_from_row(const Tuning *tuning, int held_ticks, int row)
{
    Map map = runway(row);
    World world = world_start(&map, tuning);
    Track track = track_new(LONGEST_TRACK_TICKS);
    const Vec start = world.hero.body.at;
    double distance = 0;
    world.hero.body.speed.x = tuning->run_speed;
    add_point(&track, &world, distance, start.y);
    while (!track.landed && world.tick < LONGEST_TRACK_TICKS) {
        world_step(&world,
                   (Actions){.held = HOLD_RIGHT | (world.tick < held_ticks ? HOLD_JUMP : 0U)});
        distance += world.hero.body.at.x - start.x;
        world.hero.body.at.x = start.x;
        add_point(&track, &world, distance, start.y);
        track.landed = world.hero.body.grounded;
    }
    map_free(&map);
    return track;
}

Track track_of_jump(const Tuning *tuning, int held_ticks)
{
    return jump_from_row(tuning, held_ticks, 1);
}

bool jump_is_steady(const Tuning *tuning, int air_ticks)
{
    bool is_steady = true;
    for (int row = 2; is_steady && row < MAX_MAP_ROWS; row += row / 2) {
        Track track = jump_from_row(tuning, HELD_THROUGHOUT, row);
        is_steady = track.count - 1 == air_ticks;
        track_free(&track);
    }
    return is_steady;
}

Track track_of_swing(const Tuning *tuning)
{
    const Vec anchor = {RUNWAY_COLS * CELL_WIDTH / 2.0F, -256}; /* high in the open sky */
    Map map = runway(1);
    World world = world_start(&map, tuning);
    Track track = track_new(SWING_TICKS);
    world.hero.body = (Body){.at = vec_add(anchor, (Vec){-96, 72}), .facing = 1};
    rope_take_hold(&world, &world.hero, (Anchor){anchor, spot_of(anchor), NO_MOVER}, false);
    for (; world.tick <= SWING_TICKS; world_step(&world, (Actions){0}))
        add_point(&track, &world, world.hero.body.at.x - anchor.x, anchor.y);
    map_free(&map);
    return track;
}

void track_free(Track *track)
{
    free(track->points);
    free(track->rise_speeds);
    *track = (Track){0};
}

JumpFigures track_figures(const Track *track)
{
    JumpFigures figures = {.distance = track->points[track->count - 1].x,
                           .air_ticks = track->count - 1,
                           .landed = track->landed};
    for (int tick = 0; tick < track->count; tick++) {
        if (track->points[tick].y > figures.apex + 0.0001F) {
            figures.apex = track->points[tick].y;
            figures.apex_tick = tick;
        }
    }
    return figures;
}

JumpFigures jump_figures(const Tuning *tuning, int held_ticks)
{
    Track track = track_of_jump(tuning, held_ticks);
    const JumpFigures figures = track_figures(&track);
    track_free(&track);
    return figures;
}
