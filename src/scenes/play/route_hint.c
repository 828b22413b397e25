#include "scenes/play/route_hint.h"

#include "game/solver_job.h"
#include "scenes/replay/viewer.h"
#include "view/canvas/bars.h"

enum { HINT_POLL_MS = 30 };

typedef struct {
    Scene scene;
    const Attempt *attempt;
    Script so_far; /* the player's own run, up to the checkpoint */
    SolverJob *job;
    bool is_queued;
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

static bool on_poll(Scene *scene, int64_t now_ms)
{
    RouteHint *hint = (RouteHint *)scene;
    const JobProgress progress =
        hint->job ? solver_job_progress(hint->job) : (JobProgress){.is_done = true};
    (void)now_ms;
    hint->is_queued = progress.is_queued;
    scene->polling = !progress.is_done;
    if (progress.is_done && progress.has_route) {
        const int from_tick = hint->so_far.ticks;
        Script route = solver_job_route(hint->job);
        for (const ScriptLine *line = route.lines; line != script_end(&route); line++)
            script_hold_team(&hint->so_far, line->ticks, line->actions);
        script_free(&route);
        show(scene->stack, hint->attempt, &hint->so_far, from_tick);
    } else if (progress.is_done) {
        scenes_notify(scene->stack, "No way on was found from here, though there may be one.");
        scene->closed = true;
    }
    return true;
}

static void on_event(Scene *scene, const Event *event)
{
    scene->closed |= event_key(event) == KEYCODE_ESCAPE;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    Message caption;
    message_set(&caption, "%s... %s gives up",
                ((const RouteHint *)scene)->is_queued ? "Waiting for another guest's search"
                                                      : "Looking for a way on",
                pad_menu_name(scene->stack->display.pad, KEYCODE_ESCAPE));
    bars_draw_caption(canvas, INK_TITLE, caption.text);
}

static void on_uncover(Scene *scene)
{
    scene->closed = true;
}

static void on_close(Scene *scene)
{
    solver_job_free(((RouteHint *)scene)->job);
    script_free(&((RouteHint *)scene)->so_far);
}

void route_hint_open(SceneStack *stack, const Attempt *attempt, const char *arcade)
{
    static const SceneKind kind = {
        .event = on_event, .draw = draw, .poll = on_poll, .uncover = on_uncover, .close = on_close};
    if (show_shipped_route(stack, attempt))
        return;
    const Playback start = at_checkpoint(&attempt->timeline);
    World world = start.world;
    world.tuning = attempt_world(attempt)->tuning;

    RouteHint *hint = scene_push(stack, &kind, sizeof *hint);
    hint->scene.overlay = hint->scene.polling = true;
    hint->scene.poll_ms = HINT_POLL_MS;
    hint->attempt = attempt;
    hint->so_far = script_copy(&attempt->timeline.script);
    playback_cut(&start, &hint->so_far);
    script_spell_out(&hint->so_far, &world.tuning);
    hint->job = solver_job_start(TASK_WAY_ON, &world, arcade);
}
