#include "scenes/menus/more_menu.h"

#include "scenes/lab/lab.h"
#include "scenes/menus/account_menu.h"
#include "scenes/menus/level_menu.h"
#include "scenes/menus/settings_menu.h"
#include "scenes/replay/replay_menu.h"
#include "scenes/story/cutscene.h"
#include "ui/menu.h"

typedef enum { SETTINGS, ACCOUNT, PACKS, REPLAYS, STORY, LAB, RULES } Choice;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Buffer *printout;
} MoreMenu;

void more_menu_tell_rules(SceneStack *stack, const HouseRules *rules)
{
    Buffer page = {0};
    house_rules_write_about(&page, rules);
    if (page.length > 0) {
        buffer_puts(&page, "\nEnter goes on.");
        menu_tell(stack, rules->name[0] ? rules->name : "This arcade", buffer_text(&page));
    }
    buffer_free(&page);
}

/* A guest's title has room for the host's packs only if there is no workshop. */
static void build(Menu *menu)
{
    const PlaySetup *setup = ((MoreMenu *)menu)->setup;
    const Guest *guest = setup->guest;
    if (guest) {
        menu_add(menu, SETTINGS, "Settings", "");
        menu_add(menu, ACCOUNT, "Your account", guest->player.name);
    }
    if (guest && guest->rules.workshop != WORKSHOP_OFF && setup->catalogue->pack_count > 0)
        menu_add(menu, PACKS, "The host's packs", "");
    menu_add(menu, LAB, "Physics lab", "");
    menu_add(menu, REPLAYS, "Replays", "");
    if (setup->profile->progress.seen)
        menu_add(menu, STORY, "Story", "");
    if (guest && (guest->rules.message[0] || guest->rules.rules.length))
        menu_add(menu, RULES, "About this arcade", "");
}

static void choose(Menu *menu, int id)
{
    static void (*const screens[])(SceneStack *,
                                   const PlaySetup *) = {[SETTINGS] = settings_menu_open,
                                                         [ACCOUNT] = account_menu_open,
                                                         [PACKS] = more_menu_open_packs,
                                                         [REPLAYS] = replay_menu_open,
                                                         [STORY] = cutscene_menu_open};
    const MoreMenu *more = (MoreMenu *)menu;
    if (id == LAB)
        lab_open(menu->scene.stack, more->setup, more->printout, NULL);
    else if (id == RULES)
        more_menu_tell_rules(menu->scene.stack, &more->setup->guest->rules);
    else
        screens[id](menu->scene.stack, more->setup);
}

void more_menu_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout)
{
    static const MenuKind kind = {.size = sizeof(MoreMenu), .build = build, .choose = choose};
    menu_open(stack, &kind, &(MoreMenu){.setup = setup, .printout = printout});
}

static void list_packs(Menu *menu)
{
    const Catalogue *catalogue = ((MoreMenu *)menu)->setup->catalogue;
    menu_title(menu, "Packs");
    for (int i = 0; i < catalogue->pack_count; i++)
        menu_add(menu, i, pack_title(&catalogue->packs[i]), catalogue->packs[i].author);
}

static void choose_pack(Menu *menu, int id)
{
    const PlaySetup *setup = ((MoreMenu *)menu)->setup;
    level_menu_open_pack(menu->scene.stack, setup, &setup->catalogue->packs[id]);
}

void more_menu_open_packs(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {
        .size = sizeof(MoreMenu), .build = list_packs, .choose = choose_pack};
    if (setup->catalogue->pack_count == 1)
        level_menu_open_pack(stack, setup, &setup->catalogue->packs[0]);
    else
        menu_open(stack, &kind, &(MoreMenu){.setup = setup});
}
