#include "scenes/menus/level_menu.h"

#include "format/time_text.h"
#include "game/medal.h"
#include "scenes/play/start_level.h"
#include "ui/menu.h"

/* Its ids count through the campaign, and then through the player's own maps. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Pack own_maps;
} LevelMenu;

static void add_level(Menu *menu, int id, const PackEntry *entry, LevelProgress progress)
{
    const Medal medal = medal_for(progress.best_ticks, entry->par_ticks);
    char clock[CLOCK_SIZE];
    char number[24] = "";
    char label[sizeof number + NAME_SIZE];
    char gems[24];
    char value[64] = "";
    if (entry->world)
        text_printf(number, sizeof number, "%d-%d  ", entry->world, entry->number);
    text_printf(gems, sizeof gems, "%d/%d", progress.gems, entry->gem_count);
    const int ticks = progress.best_ticks ? progress.best_ticks : progress.earlier_ticks;
    const char *standing = medal                          ? medal_names[medal]
                           : ticks != progress.best_ticks ? "earlier"
                           : progress.wins                ? "won"
                                                          : "";
    if (progress.played)
        text_printf(value, sizeof value, "%-7s %7s %5s %6d", standing,
                    ticks ? time_text(ticks, clock) : "", gems, progress.deaths);
    MenuItem *item =
        menu_add(menu, id, text_printf(label, sizeof label, "%s%s", number, entry->title), value);
    if (ticks != progress.best_ticks)
        item->help = "That time was set before the level changed. It is kept under Replays.";
}

static void add_pack(Menu *menu, const Pack *pack, int first_id)
{
    Profile *profile = ((LevelMenu *)menu)->setup->profile;
    for (int i = 0; i < pack->count; i++) {
        const PackEntry *entry = &pack->entries[i];
        if (entry->number == 1)
            menu_add(menu, MENU_HEADING, entry->world_name,
                     entry->world ? "medal      best  gems deaths" : "");
        profile_adopt_old_record(profile, &entry->key);
        if (entry->valid)
            add_level(menu, first_id + i, entry, progress_of(&profile->progress, &entry->key));
        else
            menu_add(menu, first_id + i, entry->name, "has faults");
    }
}

static void build(Menu *menu)
{
    LevelMenu *levels = (LevelMenu *)menu;
    const Profile *profile = levels->setup->profile;
    pack_free(&levels->own_maps);
    if (!profile->arcade)
        levels->own_maps = pack_of_folder(home_maps_folder(&profile->home), "Your maps");
    menu_title(menu, "Levels");
    add_pack(menu, levels->setup->campaign, 0);
    add_pack(menu, &levels->own_maps, levels->setup->campaign->count);
}

static void choose(Menu *menu, int id)
{
    const LevelMenu *levels = (LevelMenu *)menu;
    const Pack *campaign = levels->setup->campaign;
    if (id < campaign->count)
        start_level(menu->scene.stack, levels->setup, campaign, id);
    else
        start_level(menu->scene.stack, levels->setup, &levels->own_maps, id - campaign->count);
}

static void on_close(Menu *menu)
{
    pack_free(&((LevelMenu *)menu)->own_maps);
}

void level_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(LevelMenu), build, choose, .close = on_close};
    menu_select(menu_open(stack, &kind, &(LevelMenu){.setup = setup}),
                profile_next_level(setup->profile, setup->campaign));
}
