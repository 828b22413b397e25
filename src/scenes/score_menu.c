#include "scenes/score_menu.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/time_text.h"
#include "scenes/journey.h"
#include "scenes/menu.h"
#include "scenes/viewer.h"
#include "store/campaign.h"

/* One level's table. The menu's number is the level, and it owns the Ranking that it shows. */
static void build_table(Menu *menu, App *app)
{
    Ranking *ranking = menu->owner;
    Level level;
    campaign_load(menu->number, &level);
    *ranking = scoreboard_ranking(app->host, shipped[menu->number].id, &level);
    menu_title(menu, level.name);
    buffer_puts(&menu->text,
                ranking->count ? "Enter watches; G races the ghost" : "Nobody has set a time yet.");
    for (int i = 0; i < ranking->count; i++) {
        char label[48];
        char clock[CLOCK_SIZE];
        menu_add(menu, i,
                 text_printf(label, sizeof label, "%2d  %s", i + 1, ranking->scores[i].nickname),
                 time_text(ranking->scores[i].ticks, clock));
    }
    level_free(&level);
}

static Path record_path(const Menu *menu, const App *app, int place)
{
    return scoreboard_score_path(app->host, shipped[menu->number].id,
                                 ((const Ranking *)menu->owner)->scores[place].player);
}

static void watch_record(Menu *menu, App *app, int id, int way)
{
    const Path path = record_path(menu, app, id);
    viewer_open_file(app, &path);
    (void)way;
}

static bool race_record(Menu *menu, App *app, const Event *event)
{
    if (!event_is_press(event) || event->key != 'g' || menu->count == 0)
        return false;
    const Path path = record_path(menu, app, menu->chosen);
    Replay replay;
    Message why;
    if (replay_files_load(&path, &replay, &why) == FILE_SOUND)
        play_race(journey_open(app, menu->number), &replay.script);
    replay_free(&replay);
    return true;
}

static void close_table(Menu *menu, App *app)
{
    free(menu->owner);
    (void)app;
}

static void build(Menu *menu, App *app)
{
    menu_title(menu, "Scores");
    for (int i = 0; i < campaign_length(); i++) {
        Level level;
        char clock[CLOCK_SIZE];
        char value[64] = "";
        campaign_load(i, &level);
        const Ranking ranking = scoreboard_ranking(app->host, shipped[i].id, &level);
        if (ranking.count)
            text_printf(value, sizeof value, "%s %8s", ranking.scores[0].nickname,
                        time_text(ranking.scores[0].ticks, clock));
        menu_add(menu, i, level.name, value);
        level_free(&level);
    }
}

static void choose(Menu *menu, App *app, int id, int way)
{
    static const MenuKind kind = {
        .build = build_table, .choose = watch_record, .event = race_record, .close = close_table};
    menu_open(app, &kind, memory_zeroed(1, sizeof(Ranking)), id);
    (void)menu;
    (void)way;
}

void score_menu_open(App *app)
{
    static const MenuKind kind = {.build = build, .choose = choose};
    menu_open(app, &kind, NULL, 0);
}
