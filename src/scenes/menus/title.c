#include "scenes/menus/title.h"

#include "scenes/editor/chooser.h"
#include "scenes/lab/lab.h"
#include "scenes/menus/daily_menu.h"
#include "scenes/menus/help.h"
#include "scenes/menus/level_menu.h"
#include "scenes/menus/pack_menu.h"
#include "scenes/menus/random_menu.h"
#include "scenes/menus/score_menu.h"
#include "scenes/menus/settings_menu.h"
#include "scenes/menus/title_news.h"
#include "scenes/play/start_level.h"
#include "scenes/race/race.h"
#include "scenes/race/watch.h"
#include "scenes/replay/replay_menu.h"
#include "ui/menu.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"

typedef enum {
    CONTINUE,
    LEVELS,
    DAILY,
    RANDOM,
    PACKS,
    SCORES,
    RACE,
    WATCH,
    REPLAYS,
    EDITOR,
    LAB,
    SETTINGS,
    QUIT,
    HOST_PACK, /* and one after it for each of the others */
} Choice;

enum { SUNSET = 66, NEWS_POLL_MS = 500 };

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Buffer *printout;
    TitleNews news; /* in an arcade */
} Title;

static void add_arcade_items(Title *title)
{
    char racers[32] = "on now";
    char guests[32] = "";
    title_news_read(&title->news, title->setup->guest);
    if (title->news.racers)
        text_printf(racers, sizeof racers, "%d racing", title->news.racers);
    if (title->news.playing)
        text_printf(guests, sizeof guests, "%d playing", title->news.playing);
    menu_add(&title->menu, SCORES, "Scores", "");
    menu_add(&title->menu, RACE, "Race", racers);
    menu_add(&title->menu, WATCH, "Watch", guests);
}

static void build(Menu *menu)
{
    const Profile *profile = ((Title *)menu)->setup->profile;
    const Guest *guest = ((Title *)menu)->setup->guest;
    const bool begun =
        profile->progress.count > 0 || file_exists(replay_files_resume_path(&profile->home).text);
    const int streak = daily_streak(&profile->progress, day_today());
    char days[32] = "";
    if (streak > 0)
        text_printf(days, sizeof days, "streak %d", streak);
    menu_add(menu, CONTINUE, begun ? "Continue" : "Play", "");
    menu_add(menu, LEVELS, "Levels", "");
    if (guest)
        add_arcade_items((Title *)menu);
    menu_add(menu, DAILY, "Daily level", days);
    for (int i = 0; guest && i < guest->catalogue.pack_count; i++)
        menu_add(menu, HOST_PACK + i, pack_title(&guest->catalogue.packs[i]), "");
    if (!profile->arcade) {
        menu_add(menu, RANDOM, "Random level", "");
        menu_add(menu, PACKS, "Packs", "");
    }
    menu_add(menu, REPLAYS, "Replays", "");
    menu_add(menu, LAB, "Physics lab", "");
    if (!profile->arcade)
        menu_add(menu, EDITOR, "Level editor", "");
    menu_add(menu, SETTINGS, "Settings", "");
    menu_add(menu, QUIT, "Quit", "");
}

static void choose(Menu *menu, int id)
{
    static void (*const ways_to_play[])(SceneStack *, const PlaySetup *) = {
        [CONTINUE] = start_saved_run, [LEVELS] = level_menu_open, [SCORES] = score_menu_open,
        [REPLAYS] = replay_menu_open, [EDITOR] = chooser_open,    [DAILY] = daily_menu_open,
        [RANDOM] = random_menu_open,  [PACKS] = pack_menu_open,   [RACE] = race_open,
    };
    const Title *title = (Title *)menu;
    const PlaySetup *setup = title->setup;
    SceneStack *stack = menu->scene.stack;
    if (id >= HOST_PACK)
        level_menu_open_pack(stack, setup, &setup->guest->catalogue.packs[id - HOST_PACK]);
    else if (id == WATCH)
        watch_open(stack, setup, "");
    else if (id == LAB)
        lab_open(stack, setup, title->printout, NULL);
    else if (id == SETTINGS)
        settings_menu_open(stack, setup->profile, setup->controls);
    else if (id == QUIT)
        scenes_quit(stack);
    else
        ways_to_play[id](stack, setup);
}

/* One Esc too many must not end the game. */
static bool on_event(Menu *menu, const Event *event)
{
    const PlaySetup *setup = ((Title *)menu)->setup;
    const Verb verb = event_verb(event);
    if (verb == VERB_HELP)
        help_open(menu->scene.stack, setup->profile, setup->controls);
    return verb == VERB_HELP || verb == VERB_PAUSE || event->key == KEYCODE_ESCAPE;
}

static bool has_news(Menu *menu)
{
    Title *title = (Title *)menu;
    return title_news_read(&title->news, title->setup->guest);
}

static void draw_art(const Menu *menu, Canvas *canvas)
{
    const TitleNews *news = &((const Title *)menu)->news;
    Buffer caption = {0};
    title_art_draw(canvas, menu->scene.stack->display.look, "GRAPNEL", SUNSET);
    if (scene_is_on_top(&menu->scene))
        title_news_draw(news, canvas, menu->panel.box);
    if (news->record.text[0] && text_width(news->record.text) < canvas->cols) {
        bars_draw_caption(canvas, INK_GOLD, news->record.text);
        return;
    }
    bindings_expand(
        &caption, &((const Title *)menu)->setup->profile->settings.bindings,
        canvas->cols < 70
            ? "Enter chooses, {quit} quits"
            : "grapnel: run, jump and swing.  Enter chooses, {help} shows the keys, {quit} quits");
    bars_draw_caption(canvas, INK_FAINT, buffer_text(&caption));
    buffer_free(&caption);
}

void title_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout)
{
    static const MenuKind kind = {
        sizeof(Title),          build,           choose, .event = on_event, .background = draw_art,
        .room = title_art_room, .poll = has_news};
    Menu *menu = menu_open(stack, &kind, &(Title){.setup = setup, .printout = printout});
    menu->scene.polling = setup->guest != NULL;
    menu->scene.poll_ms = NEWS_POLL_MS;
}
