#include "scenes/story/cutscene.h"

#include "format/embedded.h"
#include "ui/menu.h"
#include "view/art/cutscene_view.h"
#include "view/canvas/bars.h"

/* A key that was meant for the menu before it must not skip it. */
enum { DEAF_TICKS = 6 };

typedef struct {
    Scene scene;
    const PlaySetup *setup;
    CutsceneView view;
    PackLevel level; /* in which it is set, if any */
} Showing;

static Cutscene cutscene_named(const char *name)
{
    Cutscene scene;
    Faults faults = {0};
    cutscene_parse(&scene, span_of(embedded_text(embedded_scenes, name)), &faults);
    assert(faults.count == 0);
    return scene;
}

static void unload(Scene *scene)
{
    Showing *showing = (Showing *)scene;
    cutscene_view_free(&showing->view);
    level_free(&showing->level.level);
    showing->level = (PackLevel){0};
}

static void load(Showing *showing, const char *name)
{
    const Pack *campaign = showing->setup->catalogue->campaign;
    const Cutscene scene = cutscene_named(name);
    unload(&showing->scene);
    showing->view = (CutsceneView){.scene = scene};
    if (scene.level[0] &&
        pack_load(campaign, pack_find(campaign, scene.level), &showing->level, &(Faults){0}))
        showing->view.level = &showing->level.level;
    showing->view.speaker = speaker_of_world(showing->level.entry.chapter);
}

/* A move goes on to the level below, so that whoever is eager is already running. */
static void on_event(Scene *scene, const Event *event)
{
    const bool is_fresh = event->stroke == STROKE_PRESS && !event->is_held &&
                          event->verb != VERB_SOUND && event->key < KEYCODE_SHIFT;
    const bool moves = event_verb(event) <= VERB_RIGHT;
    if (moves || (((event_is_press(event) && is_fresh) || event_is_click(event)) &&
                  ((Showing *)scene)->view.tick >= DEAF_TICKS * (event->key == KEYCODE_ENTER)))
        scene->closed = true;
    scene->passes_event_on = moves;
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Showing *showing = (Showing *)scene;
    cutscene_view_step(&showing->view);
    if (showing->view.tick >= showing->view.scene.ticks && showing->view.scene.next[0])
        load(showing, showing->view.scene.next);
    scene->closed = showing->view.tick >= showing->view.scene.ticks;
    (void)now_ms;
}

static void layout(Scene *scene)
{
    const Display *display = &scene->stack->display;
    cutscene_view_layout(&((Showing *)scene)->view, bars_frame(display->screen), display->look);
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const CutsceneView *view = &((const Showing *)scene)->view;
    const char *hint = scene->stack->display.pad ? "any button skips " : "any key skips ";
    const Pen pen = canvas_pen(canvas, INK_FAINT, PAPER_BAR);
    cutscene_view_draw(view, canvas);
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, 1}, ' ', pen);
    canvas_text(canvas, (Spot){1, 0}, canvas->cols, pen,
                view->level && view->scene.title[0] ? view->level->name : "");
    canvas_text(canvas, (Spot){canvas->cols - text_width(hint), 0}, canvas->cols, pen, hint);
    bars_draw_caption(canvas, INK_TITLE, cutscene_view_caption(view));
}

static Soundscape on_listen(Scene *scene)
{
    CutsceneView *view = &((Showing *)scene)->view;
    const char *music = view->scene.music[0] ? view->scene.music
                        : view->level        ? view->level->theme
                                             : view->scene.theme;
    return (Soundscape){view->set ? listener_take(&view->set->view.listener, NULL) : (Cue){0},
                        embedded_text(embedded_music, music), false};
}

void cutscene_open(SceneStack *stack, const PlaySetup *setup, StoryScene which)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .layout = layout,
                                   .draw = draw,
                                   .listen = on_listen,
                                   .close = unload};
    Showing *showing = scene_push(stack, &kind, sizeof *showing);
    showing->scene.ticking = showing->scene.defers_notices = true;
    showing->setup = setup;
    load(showing, story_scene_names[which]);
    if (!progress_has_seen(&setup->profile->progress, which))
        profile_add_seen(setup->profile, which);
}

void cutscene_open_before(SceneStack *stack, const PlaySetup *setup, const PackLevel *level)
{
    static const StoryScene of_world[] = {STORY_OPENING, STORY_CAVERN, STORY_MUSEUM,
                                          STORY_GLACIER, STORY_FORGE,  STORY_LOFT};
    const Progress *progress = &setup->profile->progress;
    const int world = level->entry.id.origin == ORIGIN_CAMPAIGN ? level->entry.chapter : 0;
    if (world < 1 || world > COUNT_OF(of_world))
        return;
    const StoryScene scene = of_world[world - 1];
    /* Gems may open the loft early, and its scene would give the ending away. */
    if (!progress_has_seen(progress, scene) &&
        (scene != STORY_LOFT || progress_has_seen(progress, STORY_ENDING)))
        cutscene_open(stack, setup, scene);
}

typedef struct {
    Menu menu;
    const PlaySetup *setup;
} StoryMenu;

static void build(Menu *menu)
{
    menu_title(menu, "The story so far");
    for (int scene = 0; scene < STORY_SCENE_COUNT; scene++)
        if (progress_has_seen(&((StoryMenu *)menu)->setup->profile->progress, (StoryScene)scene))
            menu_add(menu, scene, cutscene_named(story_scene_names[scene]).title, "");
}

static void choose(Menu *menu, int id)
{
    cutscene_open(menu->scene.stack, ((StoryMenu *)menu)->setup, (StoryScene)id);
}

void cutscene_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {.size = sizeof(StoryMenu), .build = build, .choose = choose};
    menu_open(stack, &kind, &(StoryMenu){.setup = setup});
}
