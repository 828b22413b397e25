#include "view/art/diorama.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/step.h"

Diorama *diorama_new(const Level *like, Rect frame, Look look)
{
    Diorama *diorama = memory_zeroed(1, sizeof *diorama);
    Level *level = &diorama->level;
    diorama->frame = frame;
    diorama->look = look;
    map_init(&level->map, (frame.cols + look.zoom - 1) / look.zoom,
             (frame.rows + look.zoom - 1) / look.zoom);
    level->map.goal = GOAL_NONE;
    level->first_hour = level->last_hour = like->first_hour;
    diorama->view = (LevelView){.level = level, .has_theme = true};
    level_theme(like, &diorama->view.theme);
    return diorama;
}

Diorama *diorama_of_level(const Level *level, Rect frame, Look look)
{
    Diorama *diorama = memory_zeroed(1, sizeof *diorama);
    const Tuning tuning = level_own_tuning(level);
    level_copy(&diorama->level, level);
    diorama->frame = frame;
    diorama->look = look;
    diorama->view.level = &diorama->level;
    diorama->world = world_start(&diorama->level.map, &tuning);
    return diorama;
}

void diorama_free(Diorama *diorama)
{
    level_free(&diorama->level);
    free(diorama);
}

void diorama_start(Diorama *diorama, Spot start)
{
    const Tuning tuning = preset_tuning(PRESET_MODERN);
    diorama->level.map.start = start;
    map_finish(&diorama->level.map);
    diorama->world = world_start(&diorama->level.map, &tuning);
}

Painter diorama_draw(Diorama *diorama, Canvas *canvas)
{
    level_view_layout(&diorama->view, &diorama->world, diorama->frame, diorama->look);
    level_view_draw(&diorama->view, &diorama->world, canvas);
    return level_view_painter(&diorama->view, canvas);
}
