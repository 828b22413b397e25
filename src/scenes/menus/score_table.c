#include "scenes/menus/score_table.h"

#include "scenes/modes/modes.h"

enum { TABLE_ROWS = RANKING_PLACES + 1, NARROW_COLS = 60, SHORT_NAME_COLS = 7 };

/* An item's id is its row. After the present times come those that are marked, and the earlier
 * ones. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    PackLevel level;
    Rank rows[3 * TABLE_ROWS];
    int present_count;
    bool shows_pairs;
} ScoreTable;

int score_table_name_cols(const Menu *menu)
{
    return menu->scene.stack->display.screen.cols < NARROW_COLS ? SHORT_NAME_COLS : NICKNAME_SIZE;
}

int score_table_most_rows(const Menu *menu, int text_rows)
{
    const int rows = menu->scene.stack->display.screen.rows;
    return clamp_int(rows - (rows > 16 ? 5 : 3) - text_rows, 3, TABLE_ROWS);
}

void score_table_add_row(Menu *menu, int id, const Rank *rank, RankText value, const Guest *guest)
{
    const bool is_own = rank->player == guest->player.id;
    const bool is_narrow = score_table_name_cols(menu) < NICKNAME_SIZE;
    char label[64];
    text_printf(label, sizeof label, "%2d  %.*s%s", rank->place,
                !is_narrow ? (int)sizeof rank->name
                : is_own   ? 0
                           : SHORT_NAME_COLS,
                rank->name,
                !is_own     ? ""
                : is_narrow ? "(you)"
                            : " (you)");
    menu_add(menu, id, label, value.text);
}

static void build(Menu *menu)
{
    ScoreTable *table = (ScoreTable *)menu;
    Guest *guest = table->setup->guest;
    const LevelId *id = &table->level.entry.id;
    const Ranking present = (table->shows_pairs ? ranking_of_pairs : ranking_of_level)(
        &guest->database, id->revision, guest->player.id);
    const Ranking earlier = ranking_before_redrawing(&guest->database, id, guest->player.id);
    const Ranking marked = ranking_of_marked(&guest->database, id->revision);
    table->present_count = ranking_rows(&present, score_table_most_rows(menu, 4), table->rows);
    const int marked_end = table->present_count +
                           ranking_rows(&marked, TABLE_ROWS, table->rows + table->present_count);
    const int count = marked_end + ranking_rows(&earlier, TABLE_ROWS, table->rows + marked_end);
    menu_title(menu, table->level.entry.title);
    const bool is_for_two = table->level.level.map.is_for_two;
    if (is_for_two)
        buffer_puts(&menu->panel.text, table->shows_pairs ? "[Pairs] Alone   Tab changes\n"
                                                          : " Pairs [Alone]  Tab changes\n");
    buffer_puts(&menu->panel.text,
                present.count   ? is_for_two ? "Enter watches" : "Enter watches; G races the ghost"
                : earlier.count ? "Nobody has set a time since it was redrawn."
                                : "Nobody has set a time yet.");
    if (present.own.place)
        buffer_printf(&menu->panel.text, "\nYou are %s.", rank_place_text(&present).text);
    if (ranks_have_mark(table->rows, count))
        buffer_puts(&menu->panel.text, "\n" NO_RELEASES_LEGEND);
    for (int i = 0; i < count; i++) {
        const Rank *rank = &table->rows[i];
        char label[48];
        text_printf(label, sizeof label, "    %.*s (%s)", score_table_name_cols(menu), rank->name,
                    i < marked_end ? "marked" : "earlier");
        if (i < table->present_count)
            score_table_add_row(menu, i, rank, rank_time_text(rank), guest);
        else
            menu_add(menu, i, label, rank_time_text(rank).text)->help =
                i < marked_end ? "Its keys match another run, so it waits for the host." : NULL;
    }
}

/* The replay must be freed either way. */
static bool load_run(SceneStack *stack, const PlaySetup *setup, ScoreId score, Replay *replay)
{
    const bool is_there = scores_load_replay(&setup->guest->database, score, replay);
    if (!is_there)
        scenes_notify(stack, "That run has just been beaten or removed.");
    return is_there;
}

static void watch_run(Menu *menu, int id)
{
    const ScoreTable *table = (ScoreTable *)menu;
    Replay replay;
    if (load_run(menu->scene.stack, table->setup, table->rows[id].score, &replay))
        take_over_watch(menu->scene.stack, table->setup, &replay, NULL);
    replay_free(&replay);
}

static bool on_event(Menu *menu, const Event *event)
{
    ScoreTable *table = (ScoreTable *)menu;
    const int id = menu_chosen(menu);
    Replay replay;
    if (table->level.level.map.is_for_two) {
        const bool turns = event_key(event) == KEYCODE_TAB || menu_way(event).col;
        table->shows_pairs ^= turns;
        return turns;
    }
    if (event_key(event) != 'g' || id == MENU_HEADING || id >= table->present_count)
        return false;
    if (load_run(menu->scene.stack, table->setup, table->rows[id].score, &replay)) {
        const Origin origin = table->level.entry.id.origin;
        play_open(menu->scene.stack, table->setup, &table->level,
                  origin == ORIGIN_DAILY      ? &daily_mode
                  : origin == ORIGIN_WORKSHOP ? &workshop_mode
                                              : &campaign_mode,
                  NULL, (PlayOptions){.ghost = &replay.script});
        scenes_notify(menu->scene.stack, "The & is %s's run.", table->rows[id].name);
    }
    replay_free(&replay);
    return true;
}

static void on_close(Menu *menu)
{
    level_free(&((ScoreTable *)menu)->level.level);
}

void score_table_open(SceneStack *stack, const PlaySetup *setup, const LevelId *level)
{
    static const MenuKind kind = {sizeof(ScoreTable), build, watch_run, .event = on_event,
                                  .close = on_close};
    ScoreTable table = {.setup = setup};
    if (catalogue_load(&setup->guest->catalogue, level, &table.level)) {
        table.shows_pairs = table.level.level.map.is_for_two;
        menu_open(stack, &kind, &table);
        return;
    }
    level_free(&table.level.level);
    scenes_notify(stack, "Nobody has played that level yet.");
}
