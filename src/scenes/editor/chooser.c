/* Asking which map to edit. */
#include "scenes/editor/editor.h"
#include "scenes/editor/state.h"
#include "scenes/menu.h"
#include "store/campaign.h"
#include "store/recovery.h"

static void open_or_tell(App *app, const char *name)
{
    const Path path = path_of("%s", name);
    Faults faults = {0};
    Message why;
    if (editor_open(app, name, &faults))
        return;
    save_file_describe(&path, &faults, &why);
    app_notice(app, "%s", why.text);
}

/* The chooser's ids: these two, then the shipped levels, then the player's own maps. */
enum { NEW_MAP, UNSAVED, FIRST_SHIPPED };

static void build_chooser(Menu *menu, App *app)
{
    FileList maps = home_list_maps(&app->home);
    Path unsaved;
    menu_title(menu, "Edit which map?");
    if (recovery_any(&app->home, &unsaved))
        menu_add(menu, UNSAVED, "Unsaved work", path_base(unsaved.text));
    menu_add(menu, NEW_MAP, "A new map", "");
    if (maps.count)
        menu_add(menu, MENU_HEADING, "Your maps", "");
    for (int i = 0; i < maps.count; i++)
        menu_add(menu, FIRST_SHIPPED + shipped_count + i, maps.names[i], "");
    menu_add(menu, MENU_HEADING, "A copy of", "");
    for (int i = 0; i < shipped_count; i++)
        menu_add(menu, FIRST_SHIPPED + i, shipped[i].id, "");
    file_list_free(&maps);
}

static void choose_map(Menu *menu, App *app, int id, int way)
{
    FileList maps = home_list_maps(&app->home);
    const int own = id - FIRST_SHIPPED - shipped_count;
    Path path;
    if (id == NEW_MAP) {
        int number = 1;
        do
            path = editor_path_for(app, path_of("untitled-%d", number++).text);
        while (file_exists(path.text));
        open_or_tell(app, path.text);
    } else if (id == UNSAVED) {
        if (recovery_any(&app->home, &path))
            open_or_tell(app, path.text);
    } else if (own < maps.count) {
        open_or_tell(app, own < 0 ? shipped[id - FIRST_SHIPPED].id
                                  : home_map(&app->home, maps.names[own]).text);
    }
    file_list_free(&maps);
    (void)menu;
    (void)way;
}

void editor_open_chooser(App *app)
{
    static const MenuKind kind = {.build = build_chooser, .choose = choose_map};
    menu_open(app, &kind, NULL, 0);
}
