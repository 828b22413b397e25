#include "scenes/menus/daily_menu.h"

#include "arcade/db/shared_level.h"
#include "format/units.h"
#include "game/daily.h"
#include "game/unlocks.h"
#include "scenes/menus/level_maker.h"
#include "scenes/modes/modes.h"
#include "store/medal.h"
#include "ui/prompt.h"

enum { LISTED_DAYS = 14, NAMED_DAY = LISTED_DAYS, OTHER_DAY };
enum { NARROW_COLS = 48 };

/* Its other ids are days before today. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Day today;
    Day wanted; /* that is being made or played */
    Day named;  /* by typing it, if it is not among those listed */
    bool has_named;
    bool is_waiting; /* in an arcade, for the wanted day's level to be made */
} DailyMenu;

static void begin(DailyMenu *days, const PackLevel *level)
{
    play_open(days->menu.scene.stack, days->setup, level, &daily_mode, NULL, (PlayOptions){0});
}

static void take_map(Menu *menu, const Buffer *map)
{
    DailyMenu *days = (DailyMenu *)menu;
    PackLevel level = daily_keep(days->setup->profile, days->setup->catalogue, days->wanted, map);
    begin(days, &level);
    level_free(&level.level);
}

static void play_day(DailyMenu *days, Day day)
{
    const Guest *guest = days->setup->guest;
    const LevelId id = level_id_of_day(day);
    PackLevel level;
    const bool is_made = catalogue_load(days->setup->catalogue, &id, &level);
    days->wanted = day;
    days->is_waiting = guest && !is_made;
    if (is_made)
        begin(days, &level);
    else if (guest)
        shared_level_order(days->setup->catalogue, &id);
    else
        level_maker_open(&days->menu, daily_seed(day), take_map);
    level_free(&level.level);
}

static bool keep_up(Menu *menu)
{
    DailyMenu *days = (DailyMenu *)menu;
    const bool was_waiting = days->is_waiting;
    if (days->is_waiting)
        play_day(days, days->wanted);
    return was_waiting || days->today != day_today();
}

static void add_day(DailyMenu *days, int id, Day day)
{
    static const char *const weekdays[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    const Profile *profile = days->setup->profile;
    PackLevel level;
    char label[64];
    char value[32] = "";
    char clock[CLOCK_SIZE];
    const LevelId level_id = level_id_of_day(day);
    if (catalogue_load(days->setup->catalogue, &level_id, &level)) {
        const LevelProgress done = progress_of(&profile->progress, &level.entry.id);
        if (done.best_ticks)
            text_printf(value, sizeof value, "%s %s",
                        medal_names[unlocks_medal(&done, &level.entry)],
                        time_text(done.best_ticks, clock));
        else if (done.played)
            text_printf(value, sizeof value, "%s", done.wins ? "won" : "tried");
    }
    level_free(&level.level);
    const int cols = days->menu.scene.stack->display.screen.cols;
    const bool is_narrow = cols > 0 && cols < NARROW_COLS;
    text_printf(label, sizeof label, "%-5s %s%s%s",
                day == days->today ? "Today" : weekdays[day_of_week(day)], day_text(day).text,
                is_narrow ? "" : " ",
                is_narrow ? "" : difficulty_of(daily_seed(day).difficulty)->name);
    menu_add(&days->menu, id, label, value);
}

static void build(Menu *menu)
{
    DailyMenu *days = (DailyMenu *)menu;
    days->today = day_today();
    const int streak = daily_streak(&days->setup->profile->progress, days->today);
    menu_title(menu, "Daily level");
    if (streak > 0)
        buffer_printf(&menu->panel.text, "Your streak is %d day%s. ", streak,
                      streak == 1 ? "" : "s");
    if (days->is_waiting)
        buffer_printf(&menu->panel.text, "Making the level of %s, which takes a few seconds...",
                      day_text(days->wanted).text);
    else
        buffer_puts(&menu->panel.text,
                    "Everyone gets the same level, and a new one at midnight UTC.");
    for (int i = 0; i < LISTED_DAYS; i++)
        add_day(days, i, days->today - i);
    if (days->has_named)
        add_day(days, NAMED_DAY, days->named);
    /* Each day that is played takes room on the host's disk. */
    if (!days->setup->guest)
        menu_add(menu, OTHER_DAY, "Another day", "");
}

static void point_at(DailyMenu *days, Day day)
{
    const bool is_listed = day <= days->today && day > days->today - LISTED_DAYS;
    days->has_named |= !is_listed;
    days->named = is_listed ? days->named : day;
    /* The named day's row comes straight after the others. */
    days->menu.panel.chosen = is_listed ? days->today - day : NAMED_DAY;
}

static bool answer_date(void *days, const char *text, Message *why)
{
    Day day = 0;
    if (!day_parse(span_trim(span_of(text)), &day))
        return message_set(why, "It " DAILY_DATE_ADVICE ".");
    point_at(days, day);
    return true;
}

static void choose(Menu *menu, int id)
{
    DailyMenu *days = (DailyMenu *)menu;
    if (id == OTHER_DAY)
        prompt_open(
            menu->scene.stack,
            (Question){"Another day", "Type a date, such as 2027-01-31.", answer_date, days, false},
            span_of(""));
    else
        play_day(days, id == NAMED_DAY ? days->named : day_today() - id);
}

static DailyMenu *open_menu(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {
        .size = sizeof(DailyMenu), .build = build, .choose = choose, .poll = keep_up};
    return (DailyMenu *)menu_open(stack, &kind, &(DailyMenu){.setup = setup});
}

void daily_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    open_menu(stack, setup);
}

void daily_menu_play(SceneStack *stack, const PlaySetup *setup, Day day)
{
    DailyMenu *days = open_menu(stack, setup);
    point_at(days, day);
    play_day(days, day);
}
