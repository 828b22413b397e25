#include "scenes/menus/score_menu.h"

#include "arcade/scoreboard.h"
#include "format/time_text.h"
#include "scenes/play/start_level.h"
#include "scenes/replay/take_over.h"
#include "ui/menu.h"

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    int level; /* these two are for the table of one level */
    Ranking ranking;
} ScoreMenu;

static void build_table(Menu *menu)
{
    ScoreMenu *table = (ScoreMenu *)menu;
    const PackEntry *level = &table->setup->campaign->entries[table->level];
    table->ranking = scoreboard_ranking(table->setup->profile->arcade, &level->key);
    menu_title(menu, level->title);
    buffer_puts(&menu->panel.text, table->ranking.count ? "Enter watches; G races the ghost"
                                                        : "Nobody has set a time yet.");
    for (int i = 0; i < table->ranking.count; i++) {
        const Score *score = &table->ranking.scores[i];
        char label[48];
        char clock[CLOCK_SIZE];
        menu_add(menu, i, text_printf(label, sizeof label, "%2d  %s", i + 1, score->nickname),
                 time_text(score->ticks, clock));
    }
}

static Path record_path(const ScoreMenu *table, int place)
{
    return replay_files_score_path(table->setup->profile->arcade,
                                   table->setup->campaign->entries[table->level].name,
                                   table->ranking.scores[place].player);
}

static void watch_record(Menu *menu, int id)
{
    const Path path = record_path((ScoreMenu *)menu, id);
    take_over_watch_file(menu->scene.stack, ((ScoreMenu *)menu)->setup, &path);
}

static bool race_record(Menu *menu, const Event *event)
{
    const ScoreMenu *table = (ScoreMenu *)menu;
    if (event_key(event) != 'g' || table->ranking.count == 0)
        return false;
    const Path path = record_path(table, menu_chosen(menu));
    Replay replay;
    Message why;
    Play *play =
        replay_files_load(&path, &replay, &why) == FILE_SOUND
            ? start_level(menu->scene.stack, table->setup, table->setup->campaign, table->level)
            : NULL;
    if (play)
        play_race(play, &replay.script);
    replay_free(&replay);
    return true;
}

static void build(Menu *menu)
{
    const PlaySetup *setup = ((ScoreMenu *)menu)->setup;
    menu_title(menu, "Scores");
    for (int i = 0; i < pack_length(setup->campaign); i++) {
        const PackEntry *level = &setup->campaign->entries[i];
        const Ranking ranking = scoreboard_ranking(setup->profile->arcade, &level->key);
        char clock[CLOCK_SIZE];
        char value[64] = "";
        if (ranking.count)
            text_printf(value, sizeof value, "%s %8s", ranking.scores[0].nickname,
                        time_text(ranking.scores[0].ticks, clock));
        menu_add(menu, i, level->title, value);
    }
}

static void choose(Menu *menu, int id)
{
    static const MenuKind kind = {sizeof(ScoreMenu), build_table, watch_record,
                                  .event = race_record};
    menu_open(menu->scene.stack, &kind,
              &(ScoreMenu){.setup = ((ScoreMenu *)menu)->setup, .level = id});
}

void score_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {.size = sizeof(ScoreMenu), .build = build, .choose = choose};
    menu_open(stack, &kind, &(ScoreMenu){.setup = setup});
}
