#include "scenes/viewer.h"

#include "scenes/play.h"

enum { SEEK_TICKS = 2 * TICKS_PER_SECOND, USUAL_SPEED = 3 };

static const int speeds[] = {10, 25, 50, 100, 200, 400, 800}; /* in hundredths */

static const World *world_of(const Viewer *viewer)
{
    return &viewer->timeline.now.world;
}

static bool is_over(const Viewer *viewer)
{
    return world_of(viewer)->won || world_of(viewer)->tick == viewer->timeline.script.ticks;
}

static void seek(Viewer *viewer, int tick)
{
    timeline_seek(&viewer->timeline, max_int(viewer->first_tick, tick));
    stage_reset(&viewer->stage);
}

static void take_over(Viewer *viewer, App *app)
{
    Play *play = play_open(app, &viewer->level, viewer->id);
    play_resume(play, &viewer->timeline.script, world_of(viewer)->tick - world_of(viewer)->won,
                RUN_PRACTICE);
    play->record = viewer->record;
    play->waiting = play->attempt.borrowed = true;
    play->scene.ticking = viewer->scene.ticking = false;
}

static void on_event(Scene *scene, App *app, const Event *event)
{
    Viewer *viewer = (Viewer *)scene;
    const int tick = world_of(viewer)->tick;
    const uint32_t key = event_is_press(event) ? event->key : KEYCODE_NONE;
    if (key == KEYCODE_ESCAPE) {
        scene->closed = true;
    } else if (key == KEYCODE_ENTER && event->stroke == STROKE_PRESS) {
        scene->closed = !viewer->may_take_over;
        if (viewer->may_take_over)
            take_over(viewer, app);
    } else if (key == ' ' || key == 'p') {
        scene->ticking = !scene->ticking;
        if (scene->ticking && is_over(viewer))
            seek(viewer, 0);
    } else if (key == KEYCODE_LEFT || key == KEYCODE_RIGHT) {
        seek(viewer, tick + (key == KEYCODE_LEFT ? -SEEK_TICKS : SEEK_TICKS));
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        seek(viewer, key == KEYCODE_HOME ? 0 : MAX_RUN_TICKS);
    } else if (key && (event->text == ',' || event->text == '.')) {
        seek(viewer, tick + (event->text == ',' ? -1 : 1));
        scene->ticking = false;
    } else if (key == KEYCODE_UP || key == KEYCODE_DOWN) {
        viewer->speed =
            clamp_int(viewer->speed + (key == KEYCODE_UP ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    } else if (key && app_verb(app, event) == VERB_TRAIL) {
        viewer->stage.trail = !viewer->stage.trail;
    }
}

static void on_tick(Scene *scene, App *app)
{
    Viewer *viewer = (Viewer *)scene;

    for (viewer->credit += speeds[viewer->speed]; viewer->credit >= 100; viewer->credit -= 100)
        if (timeline_advance(&viewer->timeline))
            stage_step(&viewer->stage, world_of(viewer));
    scene->ticking = !is_over(viewer);
    (void)app;
}

static void draw(Scene *scene, App *app, Canvas *canvas)
{
    Viewer *viewer = (Viewer *)scene;
    const World *world = world_of(viewer);
    Dressing dressing = app_dressing(app);
    Buffer note = {0};
    for (int verb = 0; verb <= VERB_ROPE; verb++)
        if (holds(world->last, 1U << verb))
            buffer_printf(&note, "%s ", verb_names[verb]);
    if (scene->ticking)
        buffer_printf(&note, " replay x%g", speeds[viewer->speed] / 100.0);
    else
        buffer_printf(&note, " %s, tick %d", is_over(viewer) ? "the end" : "paused", world->tick);
    dressing.note = buffer_text(&note);
    dressing.urgent = true;
    dressing.caption =
        viewer->may_take_over
            ? "Space pause  Left/Right seek  ,/. step  Up/Down speed  Enter take over  Esc"
            : "Space pause  Left/Right seek  ,/. step  Up/Down speed  Esc back";
    stage_draw(&viewer->stage, canvas, world, &dressing);
    buffer_free(&note);
}

static void on_interrupt(Scene *scene, App *app)
{
    scene->ticking = false;
    (void)app;
}

static void on_close(Scene *scene, App *app)
{
    timeline_free(&((Viewer *)scene)->timeline);
    level_free(&((Viewer *)scene)->level);
    (void)app;
}

Viewer *viewer_open(App *app, const Level *level, const char *id, const Script *script)
{
    static const SceneKind kind = {.event = on_event,
                                   .draw = draw,
                                   .tick = on_tick,
                                   .interrupt = on_interrupt,
                                   .close = on_close};
    const bool own_keys = app_yields_keys(app);
    Viewer *viewer = app_push(app, &kind, sizeof *viewer);
    level_copy(&viewer->level, level);
    text_printf(viewer->id, sizeof viewer->id, "%s", id);
    timeline_load(&viewer->timeline, &viewer->level.map, script);
    viewer->stage = stage_of(&viewer->level);
    viewer->speed = USUAL_SPEED;
    viewer->scene.own_keys = own_keys;
    viewer->may_take_over = viewer->scene.ticking = true;
    return viewer;
}

void viewer_open_file(App *app, const Path *path)
{
    Replay replay;
    Message why;
    if (replay_files_load(path, &replay, &why) == FILE_SOUND)
        viewer_open(app, &replay.level, replay.level_id, &replay.script);
    else
        app_notice(app, "%s", why.text);
    replay_free(&replay);
}
