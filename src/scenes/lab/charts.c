#include "scenes/lab/charts.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/rope/rope.h"
#include "core/step.h"
#include "ui/plot.h"

enum {
    LONGEST_TICKS = 120 * TICKS_PER_SECOND,
    SWING_TICKS = 240,
    PRINT_COLS = 78,
    PRINT_ROWS = 22
};

typedef struct {
    Vec *points; /* from the start, with y upward */
    int count;
    bool landed;
} Track;

static const struct {
    const char *x, *y;
} labels[CHART_COUNT] = {
    [CHART_HEIGHT] = {"ticks", "height, in units"},
    [CHART_PATH] = {"distance, in units", "height, in units"},
    [CHART_SWING] = {"ticks", "a swing: units to the right of its anchor"},
};

static Track run(const Tuning *tuning, bool swing)
{
    Map map;
    map_init(&map, MAX_MAP_COLS, 2);
    for (int col = 0; col < map.cols; col++)
        map_place(&map, (Spot){col, 1}, TILE_SLICK);
    map.goal = GOAL_NONE;
    World world = world_start(&map, tuning);
    Vec origin = world.body.at;
    world.body.speed.x = tuning->run_speed;
    if (swing) { /* high in the open sky, from rest */
        origin = (Vec){256, -256};
        world.body = (Body){.at = vec_add(origin, (Vec){-96, 72}), .facing = 1};
        rope_take_hold(&world, (Anchor){origin, spot_of(origin), NO_MOVER}, false);
    }

    Track track = {.points = memory_zeroed(LONGEST_TICKS + 1, sizeof(Vec))};
    for (;; world_step(&world, (Actions){.held = swing ? 0U : HOLD_RIGHT | HOLD_JUMP})) {
        track.points[track.count++] = (Vec){world.body.at.x - origin.x, origin.y - world.body.at.y};
        track.landed = world.tick > 0 && world.body.grounded;
        if (track.landed || world.tick == (swing ? SWING_TICKS : LONGEST_TICKS))
            break;
    }
    map_free(&map);
    return track;
}

Figures charts_figures(const Tuning *tuning)
{
    const Track track = run(tuning, false);
    Figures figures = {.distance = track.points[track.count - 1].x,
                       .air_ticks = track.count - 1,
                       .landed = track.landed};
    for (int tick = 0; tick < track.count; tick++) {
        if (track.points[tick].y > figures.apex + 0.0001F) {
            figures.apex = track.points[tick].y;
            figures.apex_tick = tick;
        }
    }
    free(track.points);
    return figures;
}

void charts_plot(Canvas *canvas, Rect rect, Chart chart, const Tuning tunings[PRESET_COUNT],
                 unsigned shown, Preset front)
{
    Track tracks[PRESET_COUNT];
    Curve curves[PRESET_COUNT];
    int count = 0;
    for (int i = 1; i <= PRESET_COUNT; i++) {
        const int preset = ((int)front + i) % PRESET_COUNT;
        if (!(shown >> preset & 1))
            continue;
        const Track track = tracks[count] = run(&tunings[preset], chart == CHART_SWING);
        for (int tick = 0; chart != CHART_PATH && tick < track.count; tick++)
            track.points[tick] = (Vec){(float)tick, chart == CHART_SWING ? track.points[tick].x
                                                                         : track.points[tick].y};
        curves[count++] = (Curve){track.points, track.count, (uint32_t) "123456789A"[preset],
                                  (Ink)(INK_CURVE + preset)};
    }
    plot_draw(canvas, rect, curves, count, labels[chart].x, labels[chart].y);
    while (count > 0)
        free(tracks[--count].points);
}

void charts_write(Buffer *out, const Tuning tunings[PRESET_COUNT], unsigned shown, Preset front)
{
    buffer_puts(out,
                "preset           apex  at tick  air ticks   distance    gravity  jump speed\n");
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        if (!(shown >> preset & 1))
            continue;
        const Tuning *tuning = &tunings[preset];
        const Figures figures = charts_figures(tuning);
        buffer_printf(out, "%d %-*s %8.3f %8d %10d%c%10.3f %10.5f %11.5f\n", preset + 1,
                      preset == PRESET_ACROBAT ? 9 : 10, preset_names[preset], figures.apex,
                      figures.apex_tick, figures.air_ticks, figures.landed ? ' ' : '+',
                      figures.distance, tuning_gravity(tuning), tuning_jump_speed(tuning));
    }
    for (int chart = 0; chart < CHART_COUNT; chart++) {
        Canvas canvas = {0};
        canvas_resize(&canvas, PRINT_COLS, PRINT_ROWS);
        charts_plot(&canvas, canvas_rect(&canvas), (Chart)chart, tunings, shown, front);
        buffer_puts(out, "\n");
        canvas_write(out, &canvas);
        canvas_free(&canvas);
    }
}

void charts_tunings(Tuning tunings[PRESET_COUNT], const Rules *rules)
{
    Message skipped;
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        tunings[preset] = preset_tuning((Preset)preset);
        rules_apply(rules, &tunings[preset], &skipped);
    }
}
