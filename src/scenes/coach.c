#include "scenes/coach.h"

#include "scenes/viewer.h"
#include "solve/solver.h"
#include "store/campaign.h"

enum { STATES_PER_TICK = 300, PATIENCE_MS = 20000 };

typedef struct {
    Scene scene;
    const Attempt *attempt;
    Script so_far;  /* the player's own run, up to the checkpoint */
    Solver *solver; /* NULL once the route has been shown */
    int64_t give_up_ms;
} Coach;

static void show(App *app, const Attempt *attempt, const Script *route, int from_tick)
{
    Viewer *viewer = viewer_open(app, &attempt->level, attempt->id, route);
    viewer->may_take_over = false;
    viewer->first_tick = from_tick;
    timeline_seek(&viewer->timeline, from_tick);
}

/* The shipped route serves if it is for this physics and passes the same checkpoint. */
static bool show_shipped_route(App *app, const Attempt *attempt)
{
    const World *player = attempt_world(attempt);
    if (attempt->index < 0 || campaign_find(attempt->key) != attempt->index ||
        level_preset(&attempt->level, &attempt->rules) != level_preset(&attempt->level, NULL))
        return false;
    Script route = campaign_route(attempt->index, &attempt->level);
    Playback playback = playback_start(player->map, &player->tuning);
    while (playback.world.checkpoint != player->checkpoint && playback_step(&playback, &route))
        continue;
    const bool serves = route.ticks > 0 && playback.world.checkpoint == player->checkpoint;
    if (serves)
        show(app, attempt, &route, playback.world.tick);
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

static void on_tick(Scene *scene, App *app)
{
    Coach *coach = (Coach *)scene;
    const SolverStatus status = solver_run(coach->solver, STATES_PER_TICK);
    if (status == SOLVER_FOUND) {
        const int from_tick = coach->so_far.ticks;
        ScriptLine line;
        for (size_t place = 0; script_next(&coach->solver->route, &place, &line);)
            script_hold(&coach->so_far, line.ticks, line.actions);
        show(app, coach->attempt, &coach->so_far, from_tick);
        solver_free(coach->solver);
        coach->solver = NULL;
    } else if (status == SOLVER_GAVE_UP || app->now_ms > coach->give_up_ms) {
        app_notice(app, "No way on was found from here, though there may be one.");
        scene->closed = true;
    }
}

static void on_event(Scene *scene, App *app, const Event *event)
{
    scene->closed |= event_is_press(event) && event->key == KEYCODE_ESCAPE;
    (void)app;
}

static void draw(Scene *scene, App *app, Canvas *canvas)
{
    picture_draw_caption(canvas, INK_TITLE, "Looking for a way on... Esc gives up");
    (void)scene;
    (void)app;
}

static void on_uncover(Scene *scene, App *app)
{
    scene->closed = true;
    (void)app;
}

static void on_close(Scene *scene, App *app)
{
    solver_free(((Coach *)scene)->solver);
    script_free(&((Coach *)scene)->so_far);
    (void)app;
}

void coach_open(App *app, const Attempt *attempt)
{
    static const SceneKind kind = {
        .event = on_event, .draw = draw, .tick = on_tick, .uncover = on_uncover, .close = on_close};
    if (show_shipped_route(app, attempt))
        return;
    const Playback start = at_checkpoint(&attempt->timeline);
    SearchState flight = {.world = start.world};
    flight.world.tuning = attempt_world(attempt)->tuning;

    Coach *coach = app_push(app, &kind, sizeof *coach);
    coach->scene.overlay = coach->scene.ticking = true;
    coach->attempt = attempt;
    coach->so_far = script_copy(&attempt->timeline.script);
    playback_cut(&start, &coach->so_far);
    script_spell_out(&coach->so_far, &flight.world.tuning);
    coach->solver = solver_new(&flight, (SolverOptions){.human = true});
    coach->give_up_ms = app->now_ms + PATIENCE_MS;
}
