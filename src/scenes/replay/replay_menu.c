#include "scenes/replay/replay_menu.h"

#include <string.h>

#include "format/time_text.h"
#include "scenes/replay/take_over.h"
#include "ui/menu.h"

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    FileList names;
} ReplayMenu;

static Path path_at(const ReplayMenu *replays, int index)
{
    return path_of("%s/%s" REPLAY_SUFFIX, replay_files_folder(&replays->setup->profile->home).text,
                   replays->names.names[index]);
}

static void add_replay(Menu *menu, int index)
{
    const char *name = ((ReplayMenu *)menu)->names.names[index];
    const Path path = path_at((ReplayMenu *)menu, index);
    const char *dot = strrchr(name, '.');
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
    menu_add(menu, index, sound && replay.level.name[0] ? replay.level.name : name, value);
    replay_free(&replay);
}

static void build(Menu *menu)
{
    ReplayMenu *replays = (ReplayMenu *)menu;
    file_list_free(&replays->names);
    replays->names =
        file_list(replay_files_folder(&replays->setup->profile->home).text, REPLAY_SUFFIX);
    menu_title(menu, "Replays");
    if (replays->names.count == 0)
        buffer_puts(&menu->panel.text,
                    "None yet. Each level's last run and best run are kept here.");
    for (int i = 0; i < replays->names.count; i++)
        add_replay(menu, i);
}

static void choose(Menu *menu, int id)
{
    const Path path = path_at((ReplayMenu *)menu, id);
    take_over_watch_file(menu->scene.stack, ((ReplayMenu *)menu)->setup, &path);
}

static void on_close(Menu *menu)
{
    file_list_free(&((ReplayMenu *)menu)->names);
}

void replay_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(ReplayMenu), build, choose, .close = on_close};
    menu_open(stack, &kind, &(ReplayMenu){.setup = setup});
}
