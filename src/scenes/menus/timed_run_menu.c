#include "scenes/menus/timed_run_menu.h"

#include "format/time_text.h"
#include "game/tally.h"
#include "scenes/play/start_level.h"
#include "ui/menu.h"

/* Its ids are worlds. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    const Pack *pack;
} TimedRunMenu;

static void add_run(Menu *menu, int world)
{
    const PlaySetup *setup = ((TimedRunMenu *)menu)->setup;
    const Progress *progress = &setup->profile->progress;
    const TimedRun run = timed_run_start(((TimedRunMenu *)menu)->pack, world);
    const int best = timed_run_best(&run, progress);
    char clock[CLOCK_SIZE];
    for (int i = run.first; i < run.end; i++)
        if (tally_gems_wanted(progress, run.pack, i))
            return;
    menu_add(menu, world,
             world != WHOLE_GAME          ? run.pack->entries[run.first].world_name
             : pack_is_campaign(run.pack) ? "The whole game"
                                          : "The whole pack",
             best ? time_text(best, clock) : "")
        ->help = "Each level leads straight to the next, and a restart does not reset the clock.";
}

static void build(Menu *menu)
{
    const Pack *pack = ((TimedRunMenu *)menu)->pack;
    menu_title(menu, "Timed runs");
    for (int world = 1; world <= pack->entries[pack_length(pack) - 1].world; world++)
        add_run(menu, world);
    add_run(menu, WHOLE_GAME);
}

static void choose(Menu *menu, int world)
{
    const PlaySetup *setup = ((TimedRunMenu *)menu)->setup;
    const TimedRun run = timed_run_start(((TimedRunMenu *)menu)->pack, world);
    Play *play = start_level(menu->scene.stack, setup, run.pack, run.first);
    if (play)
        play->timed_run = run;
}

void timed_run_menu_open(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int world)
{
    static const MenuKind kind = {.size = sizeof(TimedRunMenu), .build = build, .choose = choose};
    menu_select(menu_open(stack, &kind, &(TimedRunMenu){.setup = setup, .pack = pack}), world);
}
