#include "scenes/replay/viewer.h"

#include "scenes/hud.h"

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
    level_view_clear_effects(&viewer->view);
}

static void on_event(Scene *scene, const Event *event)
{
    Viewer *viewer = (Viewer *)scene;
    const int tick = world_of(viewer)->tick;
    const uint32_t key = event_key(event);
    if (key == KEYCODE_ESCAPE) {
        scene->closed = true;
    } else if (key == KEYCODE_ENTER && event->stroke == STROKE_PRESS) {
        scene->closed = !viewer->take_over;
        if (viewer->take_over)
            viewer->take_over(viewer);
    } else if (key == ' ' || key == 'p' || (key == KEYCODE_TAB && event->pad_key) ||
               (event->pad_key && event_verb(event) == VERB_PAUSE)) {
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
    } else if (event_verb(event) == VERB_TRAIL) {
        viewer->view.trail = !viewer->view.trail;
    }
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Viewer *viewer = (Viewer *)scene;

    for (viewer->credit += speeds[viewer->speed]; viewer->credit >= 100; viewer->credit -= 100)
        if (timeline_advance(&viewer->timeline))
            level_view_step(&viewer->view, world_of(viewer));
    scene->ticking = !is_over(viewer);
    (void)now_ms;
}

static void layout(Scene *scene)
{
    Viewer *viewer = (Viewer *)scene;
    const Display *display = &scene->stack->display;
    level_view_layout(&viewer->view, world_of(viewer), bars_frame(display->screen), display->look);
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Viewer *viewer = (const Viewer *)scene;
    const World *world = world_of(viewer);

    Buffer note = {0};
    for (int verb = 0; verb <= VERB_ROPE; verb++)
        if (holds(world->hero.last, 1U << verb))
            buffer_printf(&note, "%s ", verb_names[verb]);
    if (scene->ticking)
        buffer_printf(&note, " replay x%g", speeds[viewer->speed] / 100.0);
    else
        buffer_printf(&note, " %s, tick %d", is_over(viewer) ? "the end" : "paused", world->tick);
    const PadStyle pad = scene->stack->display.pad;
    Message keys;
    message_set(&keys, "%s pause  Left/Right seek%s  Up/Down speed  %s%s%s%s",
                pad ? pad_menu_name(pad, KEYCODE_TAB) : "Space", pad ? "" : "  ,/. step",
                viewer->take_over ? pad_menu_name(pad, KEYCODE_ENTER) : "",
                viewer->take_over ? " take over  " : "", pad_menu_name(pad, KEYCODE_ESCAPE),
                viewer->take_over ? "" : " back");
    hud_draw(&(Hud){.note = buffer_text(&note), .caption = keys.text}, &viewer->view, world,
             canvas);
    buffer_free(&note);
}

static Soundscape on_listen(Scene *scene)
{
    Viewer *viewer = (Viewer *)scene;
    return hud_listen(scene, &viewer->view, world_of(viewer));
}

static void on_interrupt(Scene *scene, Interruption cause)
{
    (void)cause;
    scene->ticking = false;
}

static void on_close(Scene *scene)
{
    timeline_free(&((Viewer *)scene)->timeline);
    level_free(&((Viewer *)scene)->watched.level);
}

Viewer *viewer_open(SceneStack *stack, const PackLevel *level, const Script *script, size_t size)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .layout = layout,
                                   .draw = draw,
                                   .listen = on_listen,
                                   .interrupt = on_interrupt,
                                   .close = on_close};
    Viewer *viewer = scene_push(stack, &kind, size);
    viewer->watched = *level;
    level_copy(&viewer->watched.level, &level->level);
    timeline_load(&viewer->timeline, &viewer->watched.level.map, script);
    viewer->view.level = &viewer->watched.level;
    viewer->speed = USUAL_SPEED;
    viewer->scene.ticking = true;
    return viewer;
}
