#include "scenes/replay/replay_menu.h"

#include <string.h>

#include "format/units.h"
#include "scenes/modes/modes.h"
#include "ui/menu.h"

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    FileList names;
} ReplayMenu;

static Path path_at(const ReplayMenu *replays, int index)
{
    return path_of("%s/%s", replay_files_folder(&replays->setup->profile->home).text,
                   replays->names.names[index]);
}

static bool id_of_file(const char *path, LevelId *id)
{
    const bool is_ordinary = strcmp(path, "-") != 0 && file_is_ordinary(path);
    PackLevel loaded = {0};
    Faults faults = {0};
    const bool sound = is_ordinary && pack_load_file(path, &loaded, &faults);
    *id = loaded.entry.id;
    faults_free(&faults);
    level_free(&loaded.level);
    return sound;
}

/*
 * The path is as the player typed it, so from another folder it leads nowhere, or to another map.
 * Then the progress tells whether the level has been seen with another drawing since.
 */
static bool file_has_changed(const Progress *progress, const Replay *replay)
{
    const Record *played = progress_next_of_revision(progress, replay->level.revision, NULL);
    LevelId now;
    if (id_of_file(replay->played_as, &now) && (!played || level_id_is_same(&played->id, &now)))
        return now.revision != replay->level.revision;
    return played && progress_next_of_level(progress, &played->id, NULL) != played;
}

static bool has_changed(const PlaySetup *setup, const Replay *replay)
{
    const Pack *shipped = shipped_pack_with(replay->played_as);
    LevelId own;
    if (shipped)
        return shipped->entries[pack_find(shipped, replay->played_as)].id.revision !=
               replay->level.revision;
    if (!strchr(replay->played_as, '/') &&
        id_of_file(home_map(&setup->profile->home, replay->played_as).text, &own))
        return own.revision != replay->level.revision;
    return file_has_changed(&setup->profile->progress, replay);
}

static void describe(Menu *menu, MenuItem *item)
{
    const ReplayMenu *replays = (ReplayMenu *)menu;
    const char *name = replays->names.names[item->id];
    const Path path = path_at(replays, item->id);
    Replay replay;
    Message why;
    char clock[CLOCK_SIZE];
    const bool sound =
        replay_files_peek(&replays->setup->profile->home, &path, &replay, &why) == FILE_SOUND;
    const bool earlier = sound && has_changed(replays->setup, &replay);
    if (!sound)
        span_copy(span_of("cannot be read"), item->value, sizeof item->value);
    else
        text_printf(item->value, sizeof item->value, "%s%s %9s %-10s", earlier ? "earlier " : "",
                    strstr(name, ".best.")   ? "best"
                    : strstr(name, ".last.") ? "last"
                                             : "",
                    time_text(replay.claim.ticks, clock),
                    !replay.claim.won         ? "unfinished"
                    : replay.kind == RUN_FAIR ? "won"
                                              : run_kind_names[replay.kind]);
    span_copy(span_of(sound && replay.level.name[0] ? replay.level.name : name), item->label,
              sizeof item->label);
    replay_free(&replay);
}

static void free_names(Menu *menu)
{
    file_list_free(&((ReplayMenu *)menu)->names);
}

static void build(Menu *menu)
{
    ReplayMenu *replays = (ReplayMenu *)menu;
    const Home *home = &replays->setup->profile->home;
    free_names(menu);
    replays->names = file_list(replay_files_folder(home).text, "");
    menu_title(menu, "Replays");
    for (int i = 0; i < replays->names.count; i++)
        if (replay_files_is_listed(replays->names.names[i]))
            menu_add(menu, i, "", "");
    if (menu->panel.count == 0)
        buffer_puts(&menu->panel.text,
                    "None yet. Each level's last run and best run are kept here.");
}

static void choose(Menu *menu, int id)
{
    const Path path = path_at((ReplayMenu *)menu, id);
    take_over_watch_file(menu->scene.stack, ((ReplayMenu *)menu)->setup, &path);
}

void replay_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(ReplayMenu), build, choose, .close = free_names,
                                  .describe = describe};
    menu_open(stack, &kind, &(ReplayMenu){.setup = setup});
}
