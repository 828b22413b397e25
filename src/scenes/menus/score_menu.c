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
    Scores scores;
} ScoreMenu;

/* An item's id is its place, with the earlier times after all of the present ones. */
static void add_ranking(Menu *menu, const Ranking *ranking, bool is_earlier)
{
    for (int i = 0; i < ranking->count; i++) {
        const Score *score = &ranking->scores[i];
        char label[48];
        char clock[CLOCK_SIZE];
        if (is_earlier)
            text_printf(label, sizeof label, "    %s (earlier)", score->nickname);
        else
            text_printf(label, sizeof label, "%2d  %s", i + 1, score->nickname);
        menu_add(menu, is_earlier ? SCOREBOARD_PLACES + i : i, label,
                 time_text(score->ticks, clock));
    }
}

static void build_table(Menu *menu)
{
    ScoreMenu *table = (ScoreMenu *)menu;
    const PackEntry *level = &table->setup->campaign->entries[table->level];
    table->scores = scoreboard_scores(table->setup->profile->arcade, &level->key);
    menu_title(menu, level->title);
    buffer_puts(&menu->panel.text, table->scores.present.count ? "Enter watches; G races the ghost"
                                   : table->scores.earlier.count
                                       ? "Nobody has set a time since it was redrawn."
                                       : "Nobody has set a time yet.");
    add_ranking(menu, &table->scores.present, false);
    add_ranking(menu, &table->scores.earlier, true);
}

static Path record_path(const ScoreMenu *table, int id)
{
    const Ranking *ranking =
        id < SCOREBOARD_PLACES ? &table->scores.present : &table->scores.earlier;
    return scoreboard_replay_path(table->setup->profile->arcade,
                                  table->setup->campaign->entries[table->level].name,
                                  &ranking->scores[id % SCOREBOARD_PLACES]);
}

static void watch_record(Menu *menu, int id)
{
    const Path path = record_path((ScoreMenu *)menu, id);
    take_over_watch_file(menu->scene.stack, ((ScoreMenu *)menu)->setup, &path);
}

static bool race_record(Menu *menu, const Event *event)
{
    const ScoreMenu *table = (ScoreMenu *)menu;
    if (event_key(event) != 'g' || table->scores.present.count == 0 ||
        menu_chosen(menu) >= SCOREBOARD_PLACES)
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
        const Scores scores = scoreboard_scores(setup->profile->arcade, &level->key);
        const Score *best = scores.present.scores;
        char clock[CLOCK_SIZE];
        char value[64] = "";
        if (scores.present.count)
            text_printf(value, sizeof value, "%s %8s", best->nickname,
                        time_text(best->ticks, clock));
        else if (scores.earlier.count)
            text_printf(value, sizeof value, "earlier times");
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
