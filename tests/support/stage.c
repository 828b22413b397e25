#include "support/stage.h"

#include "base/memory.h"

static void release(void *stage)
{
    canvas_free(&((Stage *)stage)->canvas);
    free(stage);
}

Stage *stage_open(const char *map, int cols, int rows, Look look)
{
    Stage *stage = at_end(memory_zeroed(1, sizeof *stage), release);
    stage->view.level = level_from(map);
    const Tuning tuning = level_own_tuning(stage->view.level);
    stage->playback = playback_start(&stage->view.level->map, &tuning);
    stage->look = look;
    canvas_resize(&stage->canvas, cols, rows);
    stage_draw(stage);
    return stage;
}

Stage *stage_open_shipped(int index, int cols, int rows, Look look)
{
    Stage *stage = stage_open(shipped(index)->text, cols, rows, look);
    stage->route = script_from(shipped(index)->route, stage->playback.world.tuning);
    return stage;
}

unsigned stage_step(Stage *stage, unsigned held)
{
    const unsigned events = world_step(&stage->playback.world, (Actions){.held = held});
    level_view_step(&stage->view, &stage->playback.world);
    return events;
}

void stage_play(Stage *stage, const char *script)
{
    Buffer lines = {0};
    for (const char *at = script; *at; at++)
        buffer_add(&lines, at[0] == ',' && at[1] == ' ' ? "\n" : at, 1);
    const Script *parsed = script_from(keep_text(&lines), stage->playback.world.tuning);
    for (size_t i = 0; i < parsed->count; i++) {
        const ScriptLine *line = &parsed->lines[i];
        for (int tick = 0; tick < line->ticks; tick++) {
            world_step_team(&stage->playback.world, line->actions);
            level_view_step(&stage->view, &stage->playback.world);
        }
    }
}

bool stage_follow_route(Stage *stage)
{
    if (!playback_step(&stage->playback, stage->route))
        return false;
    level_view_step(&stage->view, &stage->playback.world);
    return true;
}

const Canvas *stage_draw(Stage *stage)
{
    canvas_prepare(&stage->canvas, stage->look);
    level_view_layout(&stage->view, &stage->playback.world, bars_frame(canvas_rect(&stage->canvas)),
                      stage->look);
    hud_draw(&(Hud){0}, &stage->view, &stage->playback.world, &stage->canvas);
    return &stage->canvas;
}

const char *stage_text(Stage *stage)
{
    Buffer text = {0};
    canvas_write(&text, stage_draw(stage));
    return keep_text(&text);
}

const char *stage_ansi(Stage *stage)
{
    Buffer text = {0};
    canvas_write_ansi(&text, stage_draw(stage));
    return keep_text(&text);
}

int stage_count(const Stage *stage, uint32_t glyph)
{
    const Canvas *canvas = &stage->canvas;
    int count = 0;
    for (int i = canvas->cols; i < canvas->cols * (canvas->rows - 1); i++)
        count += canvas->cells[i].glyph == glyph;
    return count;
}
