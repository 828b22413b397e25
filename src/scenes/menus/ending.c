#include "scenes/menus/ending.h"

#include "format/music.h"
#include "format/units.h"
#include "game/unlocks.h"
#include "scenes/hud.h"
#include "ui/menu.h"
#include "view/art/ending_art.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"

enum { CHEER_TICKS = 100 };

static const char *const story[] = {
    "The fires fall behind you, and the night is nearly done.",
    "Past the ice, the halls and the hollow dark,",
    "every ring is where you left it.",
    "You could do this with your eyes shut now. You keep them open.",
    "Home. You coil the rope.",
};

/* In the campaign the way home plays first, and any key skips it. */
typedef struct {
    Scene scene;
    Scene *parent;
    const Pack *pack;
    PackTotals totals;
    EndingArt ending_art;
} Ending;

typedef struct {
    Menu menu;
    const Ending *ending;
} Reckoning;

static void build(Menu *menu)
{
    const PackTotals *totals = &((Reckoning *)menu)->ending->totals;
    Buffer *text = &menu->panel.text;
    char clock[CLOCK_SIZE];
    buffer_printf(text, "Levels   %d of %d\n", totals->wins, totals->levels);
    buffer_printf(text, "Time     %s", time_text(totals->best_ticks, clock));
    if (totals->timed < totals->wins)
        buffer_printf(text, ", for %d of them", totals->timed);
    buffer_printf(
        text, "\nDeaths   %d\nGems     %d of %d\nSecrets  %d of %d\nMedals   %d gold, %d platinum",
        totals->deaths, totals->gems, totals->all_gems, totals->secrets, totals->all_secrets,
        totals->golds - totals->platinums, totals->platinums);
    menu_add(menu, 0, "Thank you for playing", "");
}

static void choose(Menu *menu, int id)
{
    menu->scene.closed = true;
    (void)id;
}

static void draw_art(const Menu *menu, Canvas *canvas)
{
    const Ending *ending = ((const Reckoning *)menu)->ending;
    title_art_draw(canvas, menu->scene.stack->display.look, "THE END", 0);
    bars_draw_caption(canvas, INK_FAINT,
                      !pack_is_campaign(ending->pack) ? ending->pack->name
                      : ending->totals.wins < ending->totals.levels
                          ? "The end. But gems open a way above the clouds."
                          : "The end");
}

static void show_reckoning(Ending *ending)
{
    static const MenuKind kind = {sizeof(Reckoning), build, choose, .background = draw_art,
                                  .room = title_art_room};
    menu_open(ending->scene.stack, &kind, &(Reckoning){.ending = ending});
}

static void on_event(Scene *scene, const Event *event)
{
    if ((event_is_press(event) && event->stroke == STROKE_PRESS && !event->is_held &&
         event->verb != VERB_SOUND) ||
        event_is_click(event))
        show_reckoning((Ending *)scene);
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Ending *ending = (Ending *)scene;
    ending_art_step(&ending->ending_art);
    if (effects_age(&ending->ending_art.view.effects, DID_WIN) == CHEER_TICKS)
        show_reckoning(ending);
    (void)now_ms;
}

static void layout(Scene *scene)
{
    EndingArt *ending_art = &((Ending *)scene)->ending_art;
    const Display *display = &scene->stack->display;
    level_view_layout(&ending_art->view, &ending_art->world,
                      (Rect){0, 0, display->screen.cols, display->screen.rows - 1}, display->look);
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const EndingArt *ending_art = &((const Ending *)scene)->ending_art;
    level_view_draw(&ending_art->view, &ending_art->world, canvas);
    bars_draw_caption(canvas, INK_TITLE,
                      story[ending_art_progress(ending_art) * (COUNT_OF(story) - 1) / 100]);
}

static Soundscape on_listen(Scene *scene)
{
    EndingArt *art = &((Ending *)scene)->ending_art;
    return (Soundscape){hud_listen(scene, &art->view, &art->world).cue,
                        music_find(span_of("ending"), &(Message){""}), false};
}

static void on_uncover(Scene *scene)
{
    ((Ending *)scene)->parent->closed = true;
}

static void on_close(Scene *scene)
{
    ending_art_free(&((Ending *)scene)->ending_art);
}

void ending_open(Scene *parent, const Pack *pack, const Progress *progress)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .layout = layout,
                                   .draw = draw,
                                   .listen = on_listen,
                                   .uncover = on_uncover,
                                   .close = on_close};
    Ending *ending = scene_push(parent->stack, &kind, sizeof *ending);
    ending->scene.ticking = true;
    ending->parent = parent;
    ending->pack = pack;
    ending->totals = unlocks_totals(progress, pack);
    ending_art_start(&ending->ending_art);
    if (!pack_is_campaign(pack))
        show_reckoning(ending);
}
