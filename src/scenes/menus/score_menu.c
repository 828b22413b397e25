#include "scenes/menus/score_menu.h"

#include <string.h>

#include "scenes/menus/score_table.h"
#include "store/pack_folder.h"

typedef enum { TAB_LEVELS, TAB_DAYS, TAB_OVERALL, TAB_RECORDS, TAB_COUNT } Tab;

enum { LISTED_DAYS = 14, SHORT_TITLE_SIZE = 13, SHORT_NAME_AND_TITLE_SIZE = 21 };

/* An item's id is a level, counted pack by pack; or days ago; or a row. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Tab tab;
    Day today;
    Feed feed;
} ScoreMenu;

static const PackEntry *level_of(const ScoreMenu *scores, int id)
{
    return &catalogue_pack(scores->setup->catalogue, id / MAX_PACK_MAPS)
                ->entries[id % MAX_PACK_MAPS];
}

static void write_best(ScoreMenu *scores, MenuItem *item, const LevelId *level)
{
    Database *database = &scores->setup->guest->database;
    const Rank pair = ranking_of_pairs(database, level->revision, 0).top[0];
    const Rank best = pair.place ? pair : ranking_of_level(database, level->revision, 0).top[0];
    const int name_cols = score_table_name_cols(&scores->menu);
    if (best.place)
        text_printf(item->value, sizeof item->value, "%.*s %8s",
                    name_cols * (pair.place && name_cols == NICKNAME_SIZE ? 2 : 1), best.name,
                    rank_time_text(&best).text);
    else if (ranking_before_redrawing(database, level, 0).count)
        text_printf(item->value, sizeof item->value, "earlier times");
    if (item->value[0] && name_cols < NICKNAME_SIZE)
        item->label[utf8_fit(item->label, strlen(item->label), SHORT_TITLE_SIZE - 1)] = '\0';
}

static void describe(Menu *menu, MenuItem *item)
{
    ScoreMenu *scores = (ScoreMenu *)menu;
    if (scores->tab == TAB_LEVELS)
        write_best(scores, item, &level_of(scores, item->id)->id);
}

static void add_levels(ScoreMenu *scores)
{
    const Catalogue *catalogue = &scores->setup->guest->catalogue;
    for (int number = 0; catalogue_pack(catalogue, number); number++) {
        const Pack *pack = catalogue_pack(catalogue, number);
        if (number > 0)
            menu_add(&scores->menu, MENU_HEADING, pack_title(pack), "");
        for (int i = 0; i < pack_length(pack); i++)
            menu_add(&scores->menu, number * MAX_PACK_MAPS + i, pack->entries[i].title, "");
    }
}

static void add_days(ScoreMenu *scores)
{
    scores->today = day_today();
    for (int ago = 0; ago < LISTED_DAYS; ago++) {
        const Day day = scores->today - ago;
        PackLevel level;
        catalogue_load(scores->setup->catalogue, (LevelId[]){level_id_of_day(day)}, &level);
        write_best(scores, menu_add(&scores->menu, ago, ago ? day_text(day).text : "Today", ""),
                   &level.entry.id);
        level_free(&level.level);
    }
}

static void add_overall(ScoreMenu *scores)
{
    Guest *guest = scores->setup->guest;
    const Ranking ranking =
        ranking_overall(&guest->database, scores->setup->catalogue->campaign, guest->player.id);
    Buffer *text = &scores->menu.panel.text;
    Rank rows[RANKING_PLACES + 1];
    const int count = ranking_rows(&ranking, score_table_most_rows(&scores->menu, 5), rows);
    buffer_puts(text, count ? "\nMost levels won, then least time." : "\nNobody has a time yet.");
    if (ranking.own.place)
        buffer_printf(text, "\nYou are %s.", rank_place_text(&ranking).text);
    if (ranks_have_mark(rows, count))
        buffer_puts(text, "\n" NO_RELEASES_LEGEND);
    for (int i = 0; i < count; i++)
        score_table_add_row(&scores->menu, i, &rows[i], rank_total_text(&rows[i]), guest);
}

static void add_records(ScoreMenu *scores)
{
    scores->feed = ranking_feed(&scores->setup->guest->database, FEED_LENGTH);
    if (scores->feed.count == 0)
        buffer_puts(&scores->menu.panel.text, "\nNo record has been set yet.");
    for (int i = 0; i < scores->feed.count; i++) {
        const NewRecord *record = &scores->feed.records[i];
        const int name_cols = score_table_name_cols(&scores->menu);
        const bool is_narrow = name_cols < NICKNAME_SIZE;
        char label[160];
        char value[64];
        text_printf(label, is_narrow ? SHORT_NAME_AND_TITLE_SIZE : sizeof label, "%.*s: %s",
                    name_cols, record->rank.name, record->title);
        text_printf(value, sizeof value, "%s%*s", rank_time_text(&record->rank).text,
                    is_narrow ? 0 : 12,
                    is_narrow ? "" : record_age_text(record, wall_clock_ms()).text);
        menu_add(&scores->menu, i, label, value);
    }
}

static void build(Menu *menu)
{
    static const char *const names[TAB_COUNT] = {"Levels", "Days", "Overall", "Records"};
    static void (*const fill[TAB_COUNT])(ScoreMenu *) = {add_levels, add_days, add_overall,
                                                         add_records};
    ScoreMenu *scores = (ScoreMenu *)menu;
    menu_title(menu, "Scores: Left and Right for more");
    for (Tab tab = TAB_LEVELS; tab < TAB_COUNT; tab++)
        buffer_printf(&menu->panel.text, tab == scores->tab ? "[%s]" : " %s ", names[tab]);
    fill[scores->tab](scores);
}

static void choose(Menu *menu, int id)
{
    const ScoreMenu *scores = (ScoreMenu *)menu;
    const PlaySetup *setup = scores->setup;
    SceneStack *stack = menu->scene.stack;
    if (scores->tab == TAB_LEVELS) {
        score_table_open(stack, setup, &level_of(scores, id)->id);
    } else if (scores->tab == TAB_DAYS) {
        score_table_open(stack, setup, (LevelId[]){level_id_of_day(scores->today - id)});
    } else if (scores->tab == TAB_RECORDS) {
        score_table_open(stack, setup, &scores->feed.records[id].level);
    }
}

static bool turn_tab(Menu *menu, const Event *event)
{
    ScoreMenu *scores = (ScoreMenu *)menu;
    const int way = event_key(event) == KEYCODE_TAB ? 1 : menu_way(event).col;
    if (way) {
        scores->tab = (Tab)wrap_int((int)scores->tab + way, TAB_COUNT);
        menu->panel.chosen = menu->panel.first_shown = 0;
    }
    return way != 0;
}

void score_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(ScoreMenu), build, choose, .event = turn_tab,
                                  .describe = describe};
    menu_open(stack, &kind, &(ScoreMenu){.setup = setup});
}
