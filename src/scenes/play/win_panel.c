#include "scenes/play/win_panel.h"

#include "format/time_text.h"
#include "scenes/medal_art.h"
#include "scenes/menus/ending.h"
#include "scenes/replay/viewer.h"
#include "ui/menu.h"

typedef enum { NEXT, ENDING, AGAIN, WATCH, LEAVE } Choice;

typedef struct {
    Menu menu;
    Win win;
    const Progress *progress;
    PlayRequest *request;
} WinPanel;

static Medal medal_of(const Attempt *attempt)
{
    return attempt->kind == RUN_FAIR
               ? medal_for(attempt_world(attempt)->tick, attempt_level(attempt)->par_ticks)
               : MEDAL_NONE;
}

static void write_results(Buffer *text, Win win)
{
    const Attempt *attempt = win.attempt;
    const World *world = attempt_world(attempt);
    const int par_ticks = attempt_level(attempt)->par_ticks;
    const bool fair = attempt->kind == RUN_FAIR;
    char clock[CLOCK_SIZE];
    buffer_printf(text, "Time    %s  %s\n", time_text(world->tick, clock),
                  fair ? medal_names[medal_of(attempt)] : run_kind_names[attempt->kind]);
    if (par_ticks)
        buffer_printf(text, "Par     %s\n", time_text(par_ticks, clock));
    if (win.best_ticks)
        buffer_printf(text, "Best    %s%s\n", time_text(win.best_ticks, clock),
                      fair && world->tick < win.best_ticks ? "  beaten!" : "");
    if (win.ghost && win.ghost->wins)
        buffer_printf(text, "Ghost   %+.2f s\n", (double)win.ghost->gap_ticks / TICKS_PER_SECOND);
    if (world->map->gem_count)
        buffer_printf(text, "Gems    %d of %d\n", world->gem_count, world->map->gem_count);
    buffer_printf(text, "Deaths  %d", world->deaths);
}

static void build(Menu *menu)
{
    const Attempt *attempt = ((WinPanel *)menu)->win.attempt;
    const PackLevel *played = &attempt->played;
    menu_title(menu, "Level complete!");
    menu->panel.emblem = medal_emblem(medal_of(attempt));
    menu->panel.emblem_ink = medal_ink(medal_of(attempt));
    write_results(&menu->panel.text, ((WinPanel *)menu)->win);
    if (attempt->playtest)
        menu_add(menu, LEAVE, "Back to the editor", "");
    else if (played->entry.world > 0 &&
             pack_find(played->pack, played->entry.name) + 1 < pack_length(played->pack))
        menu_add(menu, NEXT, "Next level", "");
    else if (played->entry.world > 0)
        menu_add(menu, ENDING, "Step outside", "");
    menu_add(menu, AGAIN, "Play again", "");
    menu_add(menu, WATCH, "Watch the replay", "");
    if (!attempt->playtest)
        menu_add(menu, LEAVE, "Leave the level", "");
}

static void choose(Menu *menu, int id)
{
    const WinPanel *panel = (WinPanel *)menu;
    const Attempt *attempt = panel->win.attempt;
    *panel->request = id == NEXT    ? REQUEST_NEXT_LEVEL
                      : id == AGAIN ? REQUEST_RESTART
                                    : REQUEST_LEAVE;
    if (id == ENDING)
        ending_open(&menu->scene, attempt->played.pack, panel->progress);
    else if (id == WATCH)
        viewer_open(menu->scene.stack, &attempt->played, &attempt->timeline.script, sizeof(Viewer));
    else
        menu->scene.closed = true;
}

static bool on_event(Menu *menu, const Event *event)
{
    const Verb verb = event_verb(event);
    const bool leaves =
        verb == VERB_PAUSE || verb == VERB_QUIT || event_key(event) == KEYCODE_ESCAPE;
    if (verb == VERB_RESTART || leaves)
        choose(menu, leaves ? LEAVE : AGAIN);
    return verb == VERB_RESTART || leaves;
}

void win_panel_open(SceneStack *stack, Win win, const Progress *progress, PlayRequest *request)
{
    static const MenuKind kind = {sizeof(WinPanel), build, choose, .event = on_event};
    menu_open(stack, &kind, &(WinPanel){.win = win, .progress = progress, .request = request});
}
