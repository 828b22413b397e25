#include "scenes/menus/ending.h"

#include "format/time_text.h"
#include "game/tally.h"
#include "ui/menu.h"
#include "view/bars.h"
#include "view/homeward.h"
#include "view/title_art.h"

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
    Tally tally;
    Homeward homeward;
} Ending;

typedef struct {
    Menu menu;
    const Ending *ending;
} Reckoning;

static void build(Menu *menu)
{
    const Tally *tally = &((Reckoning *)menu)->ending->tally;
    Buffer *text = &menu->panel.text;
    char clock[CLOCK_SIZE];
    buffer_printf(text, "Levels   %d of %d\n", tally->wins, tally->levels);
    buffer_printf(text, "Time     %s", time_text(tally->best_ticks, clock));
    if (tally->timed < tally->wins)
        buffer_printf(text, ", for %d of them", tally->timed);
    buffer_printf(
        text, "\nDeaths   %d\nGems     %d of %d\nSecrets  %d of %d\nMedals   %d gold, %d platinum",
        tally->deaths, tally->gems, tally->all_gems, tally->secrets, tally->all_secrets,
        tally->golds - tally->platinums, tally->platinums);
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
                      : ending->tally.wins < ending->tally.levels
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
    if ((event_is_press(event) && event->stroke == STROKE_PRESS && !event->is_held) ||
        event_is_click(event))
        show_reckoning((Ending *)scene);
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Ending *ending = (Ending *)scene;
    homeward_step(&ending->homeward);
    if (effects_age(&ending->homeward.view.effects, DID_WIN) == CHEER_TICKS)
        show_reckoning(ending);
    (void)now_ms;
}

static void layout(Scene *scene)
{
    Homeward *homeward = &((Ending *)scene)->homeward;
    const Display *display = &scene->stack->display;
    level_view_layout(&homeward->view, &homeward->world,
                      (Rect){0, 0, display->screen.cols, display->screen.rows - 1}, display->look);
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Homeward *homeward = &((const Ending *)scene)->homeward;
    level_view_draw(&homeward->view, &homeward->world, canvas);
    bars_draw_caption(canvas, INK_TITLE,
                      story[homeward_progress(homeward) * (COUNT_OF(story) - 1) / 100]);
}

static void on_uncover(Scene *scene)
{
    ((Ending *)scene)->parent->closed = true;
}

static void on_close(Scene *scene)
{
    homeward_free(&((Ending *)scene)->homeward);
}

void ending_open(Scene *parent, const Pack *pack, const Progress *progress)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .layout = layout,
                                   .draw = draw,
                                   .uncover = on_uncover,
                                   .close = on_close};
    Ending *ending = scene_push(parent->stack, &kind, sizeof *ending);
    ending->scene.ticking = true;
    ending->parent = parent;
    ending->pack = pack;
    ending->tally = tally_of(progress, pack);
    homeward_start(&ending->homeward);
    if (!pack_is_campaign(pack))
        show_reckoning(ending);
}
