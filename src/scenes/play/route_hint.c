#include "scenes/play/route_hint.h"

#include "scenes/replay/viewer.h"
#include "solve/solver.h"
#include "view/canvas/bars.h"

enum { STATES_PER_TICK = 300, PATIENCE_MS = 20000 };

typedef struct {
    Scene scene;
    const Attempt *attempt;
    Script so_far;  /* the player's own run, up to the checkpoint */
    Solver *solver; /* NULL once the route has been shown */
    int64_t give_up_ms;
} RouteHint;

static void show(SceneStack *stack, const Attempt *attempt, const Script *route, int from_tick)
{
    Viewer *viewer = viewer_open(stack, &attempt->played, route, sizeof *viewer);
    viewer->first_tick = from_tick;
    timeline_seek(&viewer->timeline, from_tick);
}

/* The shipped route serves if it is for this physics and passes the same checkpoint. */
static bool show_shipped_route(SceneStack *stack, const Attempt *attempt)
{
    const World *player = attempt_world(attempt);
    if (attempt_preset(attempt) != level_preset(attempt_level(attempt), NULL))
        return false;
    Script route = pack_route(&attempt->played);
    Playback playback = playback_start(player->map, &player->tuning);
    while (playback.world.checkpoint != player->checkpoint && playback_step(&playback, &route))
        continue;
    const bool serves = route.ticks > 0 && playback.world.checkpoint == player->checkpoint;
    if (serves)
        show(stack, attempt, &route, playback.world.tick);
    script_free(&route);
    return serves;
}

/* The last time that the player stood at their checkpoint. */
static Playback at_checkpoint(const Timeline *timeline)
{
    Playback found = timeline->start;
    bool arrived = false;
    for (Playback at = found;
         at.world.tick < timeline->now.world.tick && playback_step(&at, &timeline->script);) {
        arrived |= (at.world.events & (DID_CHECKPOINT | DID_RESPAWN)) != 0;
        if (arrived && world_state(&at.world) == STATE_GROUND) {
            found = at;
            arrived = false;
        }
    }
    return found;
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    RouteHint *hint = (RouteHint *)scene;
    hint->give_up_ms = hint->give_up_ms ? hint->give_up_ms : now_ms + PATIENCE_MS;
    const SolverStatus status = solver_run(hint->solver, STATES_PER_TICK);
    if (status == SOLVER_FOUND) {
        const int from_tick = hint->so_far.ticks;
        for (const ScriptLine *line = hint->solver->route.lines;
             line != script_end(&hint->solver->route); line++)
            script_hold(&hint->so_far, line->ticks, line->actions);
        show(scene->stack, hint->attempt, &hint->so_far, from_tick);
        solver_free(hint->solver);
        hint->solver = NULL;
    } else if (status == SOLVER_GAVE_UP || now_ms > hint->give_up_ms) {
        scenes_notify(scene->stack, "No way on was found from here, though there may be one.");
        scene->closed = true;
    }
}

static void on_event(Scene *scene, const Event *event)
{
    scene->closed |= event_key(event) == KEYCODE_ESCAPE;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    Message caption;
    message_set(&caption, "Looking for a way on... %s gives up",
                pad_menu_name(scene->stack->display.pad, KEYCODE_ESCAPE));
    bars_draw_caption(canvas, INK_TITLE, caption.text);
}

static void on_uncover(Scene *scene)
{
    scene->closed = true;
}

static void on_close(Scene *scene)
{
    solver_free(((RouteHint *)scene)->solver);
    script_free(&((RouteHint *)scene)->so_far);
}

void route_hint_open(SceneStack *stack, const Attempt *attempt)
{
    static const SceneKind kind = {
        .event = on_event, .draw = draw, .tick = on_tick, .uncover = on_uncover, .close = on_close};
    if (show_shipped_route(stack, attempt))
        return;
    const Playback start = at_checkpoint(&attempt->timeline);
    SearchState state = {.world = start.world};
    state.world.tuning = attempt_world(attempt)->tuning;

    RouteHint *hint = scene_push(stack, &kind, sizeof *hint);
    hint->scene.overlay = hint->scene.ticking = true;
    hint->attempt = attempt;
    hint->so_far = script_copy(&attempt->timeline.script);
    playback_cut(&start, &hint->so_far);
    script_spell_out(&hint->so_far, &state.world.tuning);
    hint->solver = solver_new(&state, (SolverOptions){.human = true});
}
