#include "scenes/editor/proving.h"

#include "base/trig.h"
#include "core/step.h"
#include "core/terrain.h"
#include "format/time_text.h"
#include "scenes/editor/saving.h"
#include "scenes/play/play.h"

enum { STATES_PER_TICK = 400, PATIENCE_MS = 60000, LONGEST_ARC_TICKS = 900 };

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
    Play *play = play_open(editor->scene.stack, editor->playtest_setup, &level);
    play->attempt.playtest = true;
    play_race(play, &(Script){0});
    scenes_notify(editor->scene.stack, "Playing from the cursor. Quitting returns to the editor.");
}

void editor_solve(Editor *editor, int64_t now_ms)
{
    editor_build(editor);

    if (editor->faults.count || editor->level.map.goal == GOAL_NONE) {
        message_set(&editor->news, editor->faults.count
                                       ? "Mend the faults first: n goes to the next."
                                       : "A playground has nothing to win.");
        return;
    }
    const Tuning tuning = level_own_tuning(&editor->level);
    const SearchState start = {.world = world_start(&editor->level.map, &tuning)};
    solver_free(editor->solver);
    editor->solver = solver_new(&start, (SolverOptions){0});
    editor->solver_start_ms = now_ms;
    editor->scene.ticking = true;
}

void editor_stop_solving(Editor *editor, const char *why)
{
    editor->scene.ticking = false;
    message_set(&editor->news, "%s: no route found. The shading shows what was reached.", why);
}

void editor_solve_tick(Scene *scene, int64_t now_ms)
{
    Editor *editor = (Editor *)scene;
    const int64_t spent_ms = now_ms - editor->solver_start_ms;
    const SolverStatus status = solver_run(editor->solver, STATES_PER_TICK);
    char clock[CLOCK_SIZE];
    if (status == SOLVER_FOUND) {
        scene->ticking = false;
        message_set(&editor->news, "Proved winnable: this route takes %s.",
                    time_text(editor->solver->route.ticks, clock));
    } else if (status == SOLVER_GAVE_UP || spent_ms > PATIENCE_MS) {
        editor_stop_solving(editor,
                            status == SOLVER_GAVE_UP ? "Out of places to try" : "Out of time");
    } else {
        message_set(&editor->news, "Solving: %d s, %ld states. Esc stops.", (int)(spent_ms / 1000),
                    editor->solver->coverage.states);
    }
}

static void draw_coverage(const Editor *editor, Canvas *canvas)
{
    const Map *map = &editor->level.map;
    const Rect frame = editor->camera.frame;
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++) {
        for (screen.col = 0; screen.col < frame.cols; screen.col++) {
            const Spot spot = camera_to_map(&editor->camera, screen);
            Cell *cell = canvas_cell(canvas, screen);
            if (map_holds(map, spot) && editor->solver->coverage.cells[map_index(map, spot)] &&
                cell->pen.ink == INK_BACKDROP)
                *cell = cell_of(',', pen_of(INK_GOOD, PAPER_SHADE));
        }
    }
}

static void draw_route(const Editor *editor, Canvas *canvas)
{
    for (Playback playback = {.world = editor->solver->start.world};
         playback_step(&playback, &editor->solver->route);)
        effects_mark_air(canvas, &editor->camera, spot_of(playback.world.body.at),
                         playback.world.rope.held ? ':' : '\'', INK_GOOD);
}

static void draw_reach(const Editor *editor, Canvas *canvas)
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
            effects_mark_air(canvas, &editor->camera, spot_of(world.body.at), ':', INK_GEM);
        } while (world_state(&world) == STATE_AIR && world.tick < LONGEST_ARC_TICKS);
    }
    for (int degrees = 0; start.tuning.hook != HOOK_NONE && degrees <= 180; degrees += 2) {
        const Vec out = {trig_cos((float)degrees), -trig_sin((float)degrees)};
        effects_mark_air(canvas, &editor->camera,
                         spot_of(vec_add(start.body.at, vec_scale(out, start.tuning.rope_reach))),
                         '`', INK_ROPE);
    }
}

void editor_draw_overlays(const Editor *editor, Canvas *canvas)
{
    if (editor->shows_reach)
        draw_reach(editor, canvas);
    if (editor->solver && editor->solver->status == SOLVER_FOUND)
        draw_route(editor, canvas);
    else if (editor->solver)
        draw_coverage(editor, canvas);
}
