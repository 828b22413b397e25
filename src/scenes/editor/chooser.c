#include "scenes/editor/chooser.h"

#include "scenes/editor/editor.h"
#include "scenes/menus/random_menu.h"
#include "store/pack_listing.h"
#include "store/recovery.h"
#include "ui/menu.h"

/* The ids: these, then the player's own maps, their packs, and the shipped levels. */
enum { NEW_MAP, RANDOM_MAP, UNSAVED, FIRST_MAP };

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    FileList own_maps, packs;
    Path unsaved;
} Chooser;

static int first_pack(const Chooser *chooser)
{
    return FIRST_MAP + chooser->own_maps.count;
}

static int first_level(const Chooser *chooser)
{
    return first_pack(chooser) + chooser->packs.count;
}

/* The campaign's, and then those for two. NULL after the last. */
static const PackEntry *shipped_level(int index)
{
    const int past = index - campaign_pack()->count;
    if (past < 0)
        return &campaign_pack()->entries[index];
    return past < duo_pack()->count ? &duo_pack()->entries[past] : NULL;
}

static void build(Menu *menu)
{
    Chooser *chooser = (Chooser *)menu;
    const Home *home = &chooser->setup->profile->home;
    file_list_free(&chooser->own_maps);
    chooser->own_maps = file_list(home_maps_folder(home).text, MAP_SUFFIX);
    file_list_free(&chooser->packs);
    chooser->packs = pack_listing_packs(home);
    menu_title(menu, "Edit which map?");
    if (recovery_any(home, &chooser->unsaved))
        menu_add(menu, UNSAVED, "Unsaved work", path_base(chooser->unsaved.text));
    menu_add(menu, NEW_MAP, "A new map", "");
    menu_add(menu, RANDOM_MAP, "A random level", "");
    if (chooser->packs.count)
        menu_add(menu, MENU_HEADING, "Your packs", "");
    for (int i = 0; i < chooser->packs.count; i++)
        menu_add(menu, first_pack(chooser) + i, path_base(chooser->packs.names[i]), "");
    if (chooser->own_maps.count)
        menu_add(menu, MENU_HEADING, "Your maps", "");
    for (int i = 0; i < chooser->own_maps.count; i++)
        menu_add(menu, FIRST_MAP + i, chooser->own_maps.names[i], "");
    menu_add(menu, MENU_HEADING, "A copy of", "");
    for (int i = 0; shipped_level(i); i++)
        menu_add(menu, first_level(chooser) + i, shipped_level(i)->id.name, "");
}

static Path name_for(const Chooser *chooser, int id)
{
    const Home *home = &chooser->setup->profile->home;
    if (id == UNSAVED)
        return chooser->unsaved;
    if (id >= first_level(chooser))
        return path_of("%s", shipped_level(id - first_level(chooser))->id.name);
    if (id >= first_pack(chooser))
        return path_of("%s", chooser->packs.names[id - first_pack(chooser)]);
    if (id >= FIRST_MAP)
        return home_map(home, chooser->own_maps.names[id - FIRST_MAP]);
    for (int number = 1;; number++) {
        const Path name = path_of("untitled-%d", number);
        if (!file_exists(name.text) && !file_exists(home_map(home, name.text).text))
            return name;
    }
}

static void choose(Menu *menu, int id)
{
    const Chooser *chooser = (Chooser *)menu;
    SceneStack *stack = menu->scene.stack;
    if (id == RANDOM_MAP) {
        random_menu_open_to_edit(stack, chooser->setup);
        return;
    }
    const Path name = name_for(chooser, id);
    const int level = id - first_level(chooser);
    Faults faults = {0};
    Message why;
    if (level >= 0 ? editor_open_copy(stack, chooser->setup, shipped_level(level), &faults)
                   : editor_open(stack, chooser->setup, name.text, &faults))
        return;
    save_file_describe(&name, &faults, &why);
    scenes_notify(stack, "%s", why.text);
}

static void on_close(Menu *menu)
{
    file_list_free(&((Chooser *)menu)->own_maps);
    file_list_free(&((Chooser *)menu)->packs);
}

void chooser_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(Chooser), build, choose, .close = on_close};
    menu_open(stack, &kind, &(Chooser){.setup = setup});
}
