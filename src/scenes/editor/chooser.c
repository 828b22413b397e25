#include "scenes/editor/chooser.h"

#include "scenes/editor/editor.h"
#include "store/recovery.h"
#include "ui/menu.h"

/* The ids: these two, then the campaign's levels, then the player's own maps. */
enum { NEW_MAP, UNSAVED, FIRST_LEVEL };

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    FileList own_maps;
    Path unsaved;
} Chooser;

static void build(Menu *menu)
{
    Chooser *chooser = (Chooser *)menu;
    const Home *home = &chooser->setup->profile->home;
    const Pack *campaign = chooser->setup->campaign;
    file_list_free(&chooser->own_maps);
    chooser->own_maps = file_list(home_maps_folder(home).text, MAP_SUFFIX);
    menu_title(menu, "Edit which map?");
    if (recovery_any(home, &chooser->unsaved))
        menu_add(menu, UNSAVED, "Unsaved work", path_base(chooser->unsaved.text));
    menu_add(menu, NEW_MAP, "A new map", "");
    if (chooser->own_maps.count)
        menu_add(menu, MENU_HEADING, "Your maps", "");
    for (int i = 0; i < chooser->own_maps.count; i++)
        menu_add(menu, FIRST_LEVEL + campaign->count + i, chooser->own_maps.names[i], "");
    menu_add(menu, MENU_HEADING, "A copy of", "");
    for (int i = 0; i < campaign->count; i++)
        menu_add(menu, FIRST_LEVEL + i, campaign->entries[i].name, "");
}

static Path name_for(const Chooser *chooser, int id)
{
    const Home *home = &chooser->setup->profile->home;
    const Pack *campaign = chooser->setup->campaign;
    if (id == UNSAVED)
        return chooser->unsaved;
    if (id >= FIRST_LEVEL + campaign->count)
        return home_map(home, chooser->own_maps.names[id - FIRST_LEVEL - campaign->count]);
    if (id >= FIRST_LEVEL)
        return path_of("%s", campaign->entries[id - FIRST_LEVEL].name);
    for (int number = 1;; number++) {
        const Path name = path_of("untitled-%d", number);
        if (!file_exists(name.text) && !file_exists(home_map(home, name.text).text))
            return name;
    }
}

static void choose(Menu *menu, int id)
{
    const Path name = name_for((Chooser *)menu, id);
    Faults faults = {0};
    Message why;
    if (editor_open(menu->scene.stack, ((Chooser *)menu)->setup, name.text, &faults))
        return;
    save_file_describe(&name, &faults, &why);
    scenes_notify(menu->scene.stack, "%s", why.text);
}

static void on_close(Menu *menu)
{
    file_list_free(&((Chooser *)menu)->own_maps);
}

void chooser_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(Chooser), build, choose, .close = on_close};
    menu_open(stack, &kind, &(Chooser){.setup = setup});
}
