#include "scenes/replay_menu.h"

#include <string.h>

#include "format/time_text.h"
#include "scenes/menu.h"
#include "scenes/viewer.h"

static void build(Menu *menu, App *app)
{
    FileList list = replay_files_list(&app->home);
    menu_title(menu, "Replays");
    if (list.count == 0)
        buffer_puts(&menu->text, "None yet. Each level's last run and best run are kept here.");
    for (int i = 0; i < list.count; i++) {
        const Path path = replay_files_listed_path(&app->home, list.names[i]);
        const char *dot = strrchr(list.names[i], '.');
        Replay replay;
        Message why;
        char clock[CLOCK_SIZE];
        char value[64] = "cannot be read";
        const bool sound = replay_files_load(&path, &replay, &why) == FILE_SOUND;
        if (sound)
            text_printf(value, sizeof value, "%s %9s %-10s", dot ? dot + 1 : "",
                        time_text(replay.claim.ticks, clock),
                        !replay.claim.won         ? "unfinished"
                        : replay.kind == RUN_FAIR ? "won"
                                                  : run_kind_names[replay.kind]);
        menu_add(menu, i, sound && replay.level.name[0] ? replay.level.name : list.names[i], value);
        replay_free(&replay);
    }
    file_list_free(&list);
}

static void choose(Menu *menu, App *app, int id, int way)
{
    FileList list = replay_files_list(&app->home);
    if (id < list.count) {
        const Path path = replay_files_listed_path(&app->home, list.names[id]);
        viewer_open_file(app, &path);
    }
    file_list_free(&list);
    (void)menu;
    (void)way;
}

void replay_menu_open(App *app)
{
    static const MenuKind kind = {.build = build, .choose = choose};
    menu_open(app, &kind, NULL, 0);
}
