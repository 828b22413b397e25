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
    FileList folders;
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

static Shelved *opened(PackMenu *packs, int id)
{
    Shelved *shelved = &packs->shelf[id];
    if (!shelved->pack.name[0])
        pack_folder_open(packs->folders.names[id], KEY_BY_IDENTITY,
                         &packs->setup->catalogue->folder, &shelved->pack, &shelved->report);
    return shelved;
}

static void describe(Menu *menu, MenuItem *item)
{
    Shelved *shelved = opened((PackMenu *)menu, item->id);
    const Pack *pack = &shelved->pack;
    Profile *profile = ((PackMenu *)menu)->setup->profile;
    level_history_note_pack(profile, pack);
    const PackTotals totals = unlocks_totals(&profile->progress, pack);
    char value[32] = "cannot be played";
    if (pack->count > 0)
        text_printf(value, sizeof value, "%d of %d won", totals.wins, totals.levels);
    message_set(&shelved->help, "%s%s%sIn the folder %s", pack->author[0] ? "By " : "",
                pack->author, pack->author[0] ? ". " : "", path_base(pack->folder.text));
    span_copy(span_of(pack->name), item->label, sizeof item->label);
    span_copy(span_of(value), item->value, sizeof item->value);
    item->help = shelved->help.text;
}

static void build(Menu *menu)
{
    const PackMenu *packs = (PackMenu *)menu;
    menu_title(menu, "Packs");
    for (int i = 0; i < packs->folders.count; i++)
        menu_add(menu, i, path_base(packs->folders.names[i]), "");
    if (packs->folders.count == 0)
        buffer_printf(&menu->panel.text,
                      "A pack is a folder of maps. You have none yet. Press k in the level editor "
                      "to start one. `grapnel install FILE` adds a friend's to %s",
                      home_packs_folder(&packs->setup->profile->home).text);
}

static void choose(Menu *menu, int id)
{
    PackMenu *packs = (PackMenu *)menu;
    const Shelved *shelved = opened(packs, id);
    if (shelved->pack.count > 0)
        pack_menu_enter(menu->scene.stack, packs->setup, &shelved->pack, &shelved->report);
    else
        scenes_notify(menu->scene.stack, "%s: %s", path_base(shelved->pack.folder.text),
                      shelved->report.refusal.text);
}

static void on_close(Menu *menu)
{
    const PackMenu *packs = (PackMenu *)menu;
    for (int i = 0; i < packs->folders.count; i++) {
        pack_free(&packs->shelf[i].pack);
        pack_report_free(&packs->shelf[i].report);
    }
    free(packs->shelf);
    file_list_free(&((PackMenu *)menu)->folders);
}

void pack_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(PackMenu), build, choose, .close = on_close,
                                  .describe = describe};
    FileList folders = pack_listing_packs(&setup->profile->home);
    const PackMenu packs = {.setup = setup,
                            .shelf = memory_zeroed((size_t)folders.count, sizeof(Shelved)),
                            .folders = folders};
    menu_open(stack, &kind, &packs);
}
