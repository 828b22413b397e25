#include "scenes/editor/playtest.h"

#include "base/trig.h"
#include "core/step.h"
#include "core/terrain.h"
#include "scenes/editor/saving.h"
#include "scenes/modes/modes.h"

enum { LONGEST_ARC_TICKS = 900 };

/* False if the body would not fit there. */
static bool world_at_cursor(const Editor *editor, Map *map, World *world)
{
    const Tuning tuning = level_own_tuning(&editor->level);
    *map = editor->level.map; /* shares the cells */
    map->start = editor->cursor;
    if (!map_holds(map, map->start))
        return false;
    *world = world_start(map, &tuning);
    return terrain_has_room(world, world->body.at);
}

void editor_playtest(Editor *editor)
{
    editor_build(editor);
    PackLevel level = {.level = editor->level};
    World world;
    if (!world_at_cursor(editor, &level.level.map, &world)) {
        message_set(&editor->news,
                    "Put the cursor in open air, inside the map, to play from there.");
        return;
    }
    editor_keep_recovery(editor);
    playtest_open(editor->scene.stack, editor->playtest_setup, &level);
    scenes_notify(editor->scene.stack, "Playing from the cursor. Quitting returns to the editor.");
}

void editor_draw_reach(const Editor *editor, const Painter *painter)
{
    Map map;
    World start;
    if (!world_at_cursor(editor, &map, &start))
        return;
    start.body.grounded = true; /* as if there were a floor */
    start.body.jump.coyote_ticks = 2;
    for (int way = -1; way <= 1; way += 2) {
        World world = start;
        world.body.speed.x = (float)way * world.tuning.run_speed;
        do {
            world_step(&world, (Actions){.held = HOLD_JUMP | hold_x(way)});
            painter_decorate_in_ink(painter, camera_cell_of(painter->camera, world.body.at), ':',
                                    INK_GEM);
        } while (world_state(&world) == STATE_AIR && world.tick < LONGEST_ARC_TICKS);
    }
    for (int degrees = 0; start.tuning.hook != HOOK_NONE && degrees <= 180; degrees += 2) {
        const Vec out = {trig_cos((float)degrees), -trig_sin((float)degrees)};
        painter_decorate_in_ink(
            painter,
            camera_cell_of(painter->camera,
                           vec_add(start.body.at, vec_scale(out, start.tuning.rope_reach))),
            '`', INK_ROPE);
    }
}
