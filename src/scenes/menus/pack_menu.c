#include "scenes/menus/pack_menu.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/level_history.h"
#include "game/unlocks.h"
#include "scenes/menus/level_menu.h"
#include "store/pack_listing.h"
#include "ui/menu.h"

typedef struct {
    Pack pack;
    PackReport report;
    Message help;
} Shelved;

/* Its ids are places on the shelf. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Shelved *shelf;
    int count;
} PackMenu;

void pack_menu_enter(SceneStack *stack, const PlaySetup *setup, const Pack *pack,
                     const PackReport *report)
{
    level_menu_open_pack(stack, setup, pack);
    if (report->skipped.length > 0)
        scenes_notify(stack, "Skipped %s: `grapnel check` shows the faults.",
                      buffer_text(&report->skipped));
    else if (report->faults.length > 0)
        scenes_notify(stack, "The pack file has faults, which `grapnel check` shows.");
    else if (report->warnings.length > 0)
        scenes_notify(stack, "Some of its text is not UTF-8, which `grapnel check` shows.");
    else if (pack->author[0])
        scenes_notify(stack, "%s, by %s", pack->name, pack->author);
}

static void add_pack(Menu *menu, int id, Shelved *shelved)
{
    const Pack *pack = &shelved->pack;
    Profile *profile = ((PackMenu *)menu)->setup->profile;
    level_history_note_pack(profile, pack);
    const PackTotals totals = unlocks_totals(&profile->progress, pack);
    char value[32] = "cannot be played";
    if (pack->count > 0)
        text_printf(value, sizeof value, "%d of %d won", totals.wins, totals.levels);
    message_set(&shelved->help, "%s%s%sIn the folder %s", pack->author[0] ? "By " : "",
                pack->author, pack->author[0] ? ". " : "", path_base(pack->folder.text));
    menu_add(menu, id, pack->name, value)->help = shelved->help.text;
}

static void build(Menu *menu)
{
    const PackMenu *packs = (PackMenu *)menu;
    menu_title(menu, "Packs");
    for (int i = 0; i < packs->count; i++)
        add_pack(menu, i, &packs->shelf[i]);
    if (packs->count == 0)
        buffer_printf(&menu->panel.text,
                      "A pack is a folder of maps. You have none yet. Press k in the level editor "
                      "to start one, or put a friend's in %s",
                      home_packs_folder(&packs->setup->profile->home).text);
}

static void choose(Menu *menu, int id)
{
    const PackMenu *packs = (PackMenu *)menu;
    const Shelved *shelved = &packs->shelf[id];
    if (shelved->pack.count > 0)
        pack_menu_enter(menu->scene.stack, packs->setup, &shelved->pack, &shelved->report);
    else
        scenes_notify(menu->scene.stack, "%s: %s", path_base(shelved->pack.folder.text),
                      shelved->report.refusal.text);
}

static void on_close(Menu *menu)
{
    const PackMenu *packs = (PackMenu *)menu;
    for (int i = 0; i < packs->count; i++) {
        pack_free(&packs->shelf[i].pack);
        pack_report_free(&packs->shelf[i].report);
    }
    free(packs->shelf);
}

void pack_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(PackMenu), build, choose, .close = on_close};
    FileList folders = pack_listing_packs(&setup->profile->home);
    const PackMenu packs = {.setup = setup,
                            .shelf = memory_zeroed((size_t)folders.count, sizeof(Shelved)),
                            .count = folders.count};
    for (int i = 0; i < packs.count; i++)
        pack_folder_open(folders.names[i], KEY_BY_IDENTITY, &packs.shelf[i].pack,
                         &packs.shelf[i].report);
    file_list_free(&folders);
    menu_open(stack, &kind, &packs);
}
