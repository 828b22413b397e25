#include "scenes/level_menu.h"

#include "format/time_text.h"
#include "scenes/journey.h"
#include "scenes/menu.h"
#include "scenes/play.h"
#include "store/campaign.h"

static void add_level(Menu *menu, const App *app, int id, const char *number, const Level *level,
                      const char *key)
{
    const Record record = progress_of(&app->progress, key);
    const Medal medal = medal_for(record.best_ticks, level->par_ticks);
    char clock[CLOCK_SIZE];
    char label[NAME_SIZE];
    char gems[24];
    char value[64] = "";
    text_printf(label, sizeof label, "%s%s", number, level->name);
    text_printf(gems, sizeof gems, "%d/%d", record.gems, level->map.gem_count);
    if (record.key[0])
        text_printf(value, sizeof value, "%-6s %8s %5s %6d",
                    medal         ? medal_names[medal]
                    : record.wins ? "won"
                                  : "",
                    record.best_ticks ? time_text(record.best_ticks, clock) : "", gems,
                    record.deaths);
    menu_add(menu, id, label, value);
}

static void add_own_maps(Menu *menu, const App *app)
{
    FileList maps = home_list_maps(&app->home);
    if (maps.count)
        menu_add(menu, MENU_HEADING, "Your maps", "");
    for (int i = 0; i < maps.count; i++) {
        Level level;
        Path file;
        Faults faults = {0};
        char key[RECORD_KEY_SIZE];
        if (campaign_open(home_map(&app->home, maps.names[i]).text, &app->home, &level, &file,
                          &faults)) {
            attempt_key(&level, file.text, key);
            add_level(menu, app, shipped_count + i, "", &level, key);
        } else {
            menu_add(menu, shipped_count + i, maps.names[i], "has faults");
        }
        faults_free(&faults);
        level_free(&level);
    }
    file_list_free(&maps);
}

static void build(Menu *menu, App *app)
{
    menu_title(menu, "Levels");
    for (int i = 0; i < shipped_count; i++) {
        const int world = shipped[i].world;
        char number[24] = "";
        Level level;
        if (campaign_number(i) == 1)
            menu_add(menu, MENU_HEADING, campaign_world_name(world),
                     world ? "medal      best  gems deaths" : "");
        if (world)
            text_printf(number, sizeof number, "%d-%d  ", world, campaign_number(i));
        campaign_load(i, &level);
        add_level(menu, app, i, number, &level, shipped[i].id);
        level_free(&level);
    }
    if (!app_is_guest(app))
        add_own_maps(menu, app);
}

static void play_own_map(App *app, int index)
{
    FileList maps = home_list_maps(&app->home);
    Level level = {0};
    Path file;
    Faults faults = {0};
    Message why = {"That map has gone."};
    if (index < maps.count && campaign_open(home_map(&app->home, maps.names[index]).text,
                                            &app->home, &level, &file, &faults)) {
        play_open(app, &level, file.text);
    } else {
        save_file_describe(&file, &faults, &why);
        app_notice(app, "%s", why.text);
    }
    level_free(&level);
    file_list_free(&maps);
}

static void choose(Menu *menu, App *app, int id, int way)
{
    if (id < shipped_count)
        journey_open(app, id);
    else
        play_own_map(app, id - shipped_count);
    (void)menu;
    (void)way;
}

void level_menu_open(App *app)
{
    static const MenuKind kind = {.build = build, .choose = choose};
    menu_select(menu_open(app, &kind, NULL, 0), progress_next_level(&app->progress));
}
