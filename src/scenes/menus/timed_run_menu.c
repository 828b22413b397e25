#include "scenes/menus/timed_run_menu.h"

#include "format/units.h"
#include "game/unlocks.h"
#include "scenes/modes/modes.h"
#include "ui/menu.h"

/* Its ids are worlds. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    const Pack *pack;
} TimedRunMenu;

static void add_run(Menu *menu, int chapter)
{
    const PlaySetup *setup = ((TimedRunMenu *)menu)->setup;
    const Progress *progress = &setup->profile->progress;
    const TimedRun run = timed_run_start(((TimedRunMenu *)menu)->pack, chapter);
    const int best = timed_run_best(&run, progress);
    char clock[CLOCK_SIZE];
    if (run.pack->entries[run.first].role != LEVEL_ON_PATH)
        return;
    for (int i = run.first; i < run.end; i = timed_run_next(&run, i))
        if (unlocks_is_locked(progress, run.pack, i))
            return;
    menu_add(menu, chapter,
             chapter != WHOLE_GAME        ? run.pack->entries[run.first].chapter_name
             : pack_is_campaign(run.pack) ? "The whole game"
                                          : "The whole pack",
             best ? time_text(best, clock) : "")
        ->help = "Each level leads straight to the next, and a restart does not reset the clock.";
}

static void build(Menu *menu)
{
    const Pack *pack = ((TimedRunMenu *)menu)->pack;
    menu_title(menu, "Timed runs");
    for (int chapter = pack->entries[0].chapter;
         chapter <= pack->entries[pack_length(pack) - 1].chapter; chapter++)
        add_run(menu, chapter);
    add_run(menu, WHOLE_GAME);
}

static void choose(Menu *menu, int chapter)
{
    const PlaySetup *setup = ((TimedRunMenu *)menu)->setup;
    const TimedRun run = timed_run_start(((TimedRunMenu *)menu)->pack, chapter);
    play_open_in_pack(menu->scene.stack, setup, run.pack, run.first, &timed_run_mode, &run);
}

void timed_run_menu_open(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int chapter)
{
    static const MenuKind kind = {.size = sizeof(TimedRunMenu), .build = build, .choose = choose};
    menu_select(menu_open(stack, &kind, &(TimedRunMenu){.setup = setup, .pack = pack}), chapter);
}
