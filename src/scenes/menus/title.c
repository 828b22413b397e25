#include "scenes/menus/title.h"

#include "arcade/db/ranking.h"
#include "arcade/tie.h"
#include "base/hash.h"
#include "format/units.h"
#include "game/daily.h"
#include "game/unlocks.h"
#include "scenes/duo/duo_menu.h"
#include "scenes/editor/chooser.h"
#include "scenes/hud.h"
#include "scenes/menus/challenge_menu.h"
#include "scenes/menus/daily_menu.h"
#include "scenes/menus/help.h"
#include "scenes/menus/level_menu.h"
#include "scenes/menus/more_menu.h"
#include "scenes/menus/pack_menu.h"
#include "scenes/menus/random_menu.h"
#include "scenes/menus/score_menu.h"
#include "scenes/menus/settings_menu.h"
#include "scenes/modes/modes.h"
#include "scenes/race/race.h"
#include "scenes/race/rooms_menu.h"
#include "scenes/race/watch.h"
#include "scenes/workshop/workshop_menu.h"
#include "ui/menu.h"
#include "ui/panel.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"
#include "view/canvas/canvas.h"
#include "view/world/rivals.h"

enum { LISTED_GUESTS = 5 };

typedef struct {
    int guests, racers, playing, invitations;
    PlayerId players[LISTED_GUESTS];
    char names[LISTED_GUESTS][NICKNAME_SIZE];
    char doings[LISTED_GUESTS][NAME_SIZE];
    Message record; /* or empty */
} TitleNews;

enum { LEAST_COLS = 20, MOST_COLS = 32 };

static uint64_t add_words(uint64_t hash, const char *words)
{
    return hash_text(hash, words, strlen(words) + 1);
}

static uint64_t hash_of(const TitleNews *news)
{
    uint64_t hash = hash_mix(hash_mix(HASH_START, news->guests), news->racers);
    hash = hash_mix(hash_mix(hash, news->playing), news->invitations);
    for (int i = 0; i < LISTED_GUESTS; i++)
        hash = add_words(add_words(hash, news->names[i]), news->doings[i]);
    return add_words(hash, news->record.text);
}

/* Returns whether it has changed. */
static bool title_news_read(TitleNews *news, Guest *guest)
{
    const uint64_t before = hash_of(news);
    const Feed feed = ranking_feed(&guest->database, 1);
    const NewRecord *newest = &feed.records[0];
    Crowd crowd = presence_table_crowd(&guest->presences, guest->seat, false);
    Crowd inviters = tie_invitations(guest);
    char clock[CLOCK_SIZE];
    *news = (TitleNews){.guests = crowd.count, .invitations = inviters.count};
    crowd_free(&inviters);
    for (int i = 0; i < crowd.count; i++) {
        const Presence *other = &crowd.sitters[i].presence;
        news->racers += other->activity == ACTIVITY_RACING && !other->room;
        news->playing += other->revision != 0;
        if (i >= LISTED_GUESTS)
            continue;
        news->players[i] = other->player;
        span_copy(span_of(other->name), news->names[i], sizeof news->names[i]);
        span_copy(span_of(presence_doing(other).text), news->doings[i], sizeof news->doings[i]);
    }
    crowd_free(&crowd);
    if (feed.count)
        message_set(&news->record, "New record: %s, %s on %s, %s", newest->rank.name,
                    time_text(newest->rank.ticks, clock), newest->title,
                    record_age_text(newest, wall_clock_ms()).text);
    return hash_of(news) != before;
}

/* To the left of the menu, if there is room. */
static void title_news_draw(const TitleNews *news, Canvas *canvas, Rect menu)
{
    const int cols = min_int(menu.col - 1, MOST_COLS);
    const int listed = min_int(min_int(news->guests, LISTED_GUESTS), (menu.rows - 2) / 2);
    char title[32];
    if (cols < LEAST_COLS || listed <= 0)
        return;
    text_printf(title, sizeof title, "%d other%s here", news->guests, news->guests == 1 ? "" : "s");
    const Rect inside =
        panel_draw_box(canvas, (Rect){menu.col - 1 - cols, menu.row, cols, 2 * listed + 2}, title);
    for (int i = 0; i < listed; i++) {
        canvas_text(canvas, (Spot){inside.col, inside.row + 2 * i}, inside.cols,
                    canvas_pen(canvas, rival_ink(news->players[i]), PAPER_BAR), news->names[i]);
        canvas_text(canvas, (Spot){inside.col + 1, inside.row + 2 * i + 1}, inside.cols - 1,
                    canvas_pen(canvas, INK_FAINT, PAPER_BAR), news->doings[i]);
    }
}

typedef enum {
    CONTINUE,
    LEVELS,
    DUO,
    DAILY,
    RANDOM,
    PACKS,
    SCORES,
    RACE,
    ROOMS,
    WATCH,
    WORKSHOP,
    HOST_PACKS,
    MORE,
    EDITOR,
    SETTINGS,
    QUIT,
} Choice;

enum { SUNSET = 66, NEWS_POLL_MS = 500, MOST_ROWS = 10 };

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
    menu_add(&title->menu, ROOMS, "Rooms", "");
    menu_add(&title->menu, WATCH, "Watch", guests);
}

static bool has_new_finale(const Title *title)
{
    return unlocks_has_new_finale(&title->setup->profile->progress,
                                  title->setup->catalogue->campaign);
}

static void build(Menu *menu)
{
    const Profile *profile = ((Title *)menu)->setup->profile;
    const Guest *guest = ((Title *)menu)->setup->guest;
    const bool begun = !progress_is_empty(&profile->progress) ||
                       file_exists(replay_files_resume_path(&profile->home).text);
    const int streak = daily_streak(&profile->progress, day_today());
    char days[32] = "";
    if (streak > 0)
        text_printf(days, sizeof days, "streak %d", streak);
    menu_add(menu, CONTINUE, begun ? "Continue" : "Play",
             has_new_finale((Title *)menu) ? "more!" : "");
    menu_add(menu, LEVELS, "Levels", "");
    if (guest)
        add_arcade_items((Title *)menu);
    menu_add(menu, DAILY, "Daily level", days);
    if (guest) {
        const Catalogue *catalogue = &guest->catalogue;
        menu_title(menu, guest->rules.name);
        menu_add(menu, DUO, "Two on a rope", ((Title *)menu)->news.invitations ? "invited!" : "");
        if (guest->rules.workshop != WORKSHOP_OFF)
            menu_add(menu, WORKSHOP, "Workshop", "");
        else if (catalogue->pack_count > 0)
            menu_add(menu, HOST_PACKS,
                     catalogue->pack_count == 1 ? pack_title(catalogue->packs) : "Packs", "");
        menu_add(menu, MORE, "Settings and more", "");
    } else {
        menu_add(menu, RANDOM, "Random level", "");
        menu_add(menu, PACKS, "Packs", "");
        menu_add(menu, DUO, "Two on a rope", "");
        menu_add(menu, MORE, profile->progress.seen ? "Story, lab and replays" : "Lab and replays",
                 "");
        menu_add(menu, EDITOR, "Level editor", "");
        menu_add(menu, SETTINGS, "Settings", "");
    }
    if (menu->panel.count < MOST_ROWS) /* the bottom line names its key */
        menu_add(menu, QUIT, "Quit", "");
}

static void choose(Menu *menu, int id)
{
    static void (*const ways_to_play[])(SceneStack *, const PlaySetup *) = {
        [CONTINUE] = campaign_continue,
        [LEVELS] = level_menu_open,
        [SCORES] = score_menu_open,
        [DUO] = duo_menu_open,
        [EDITOR] = chooser_open,
        [DAILY] = daily_menu_open,
        [RANDOM] = random_menu_open,
        [PACKS] = pack_menu_open,
        [RACE] = race_open,
        [WORKSHOP] = workshop_menu_open,
        [ROOMS] = rooms_menu_open,
        [HOST_PACKS] = more_menu_open_packs,
    };
    const Title *title = (Title *)menu;
    const PlaySetup *setup = title->setup;
    SceneStack *stack = menu->scene.stack;
    if (id == MORE)
        more_menu_open(stack, setup, title->printout);
    else if (id == WATCH)
        watch_open(stack, setup, "");
    else if (id == SETTINGS)
        settings_menu_open(stack, setup);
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
    if (challenge_menu_opens_on(event))
        challenge_menu_open(menu->scene.stack, setup, event);
    else if (verb == VERB_HELP)
        help_open(menu->scene.stack, setup, false);
    else if (verb == VERB_PAUSE && event->pad_key)
        choose(menu, menu_chosen(menu));
    return verb == VERB_HELP || verb == VERB_PAUSE || event->key == KEYCODE_ESCAPE;
}

static bool has_news(Menu *menu)
{
    Title *title = (Title *)menu;
    Guest *guest = title->setup->guest;
    const bool reloads = guest->should_reload; /* here, where no other scene holds a pack */
    if (reloads)
        guest_reload(guest);
    return title_news_read(&title->news, guest) || reloads;
}

static void write_hint(Buffer *caption, const Title *title, bool is_narrow)
{
    const Settings *settings = &title->setup->profile->settings;
    const Display *display = &title->menu.scene.stack->display;
    const Bindings keys = hud_keys(settings, title->setup->controls);
    const bool offers_sound = display->has_devices && !settings->values[SETTING_SOUND];
    buffer_printf(caption, "%s%s chooses, ",
                  is_narrow || offers_sound ? "" : "grapnel: run, jump and swing.  ",
                  pad_menu_name(display->pad, KEYCODE_ENTER));
    bindings_expand(caption, &keys,
                    !offers_sound ? ""
                    : is_narrow   ? "{sound} for sound, "
                                  : "{sound} turns the sound on, ");
    bindings_expand(caption, &keys,
                    is_narrow ? "{quit} quits" : "{help} shows the keys, {quit} quits");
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
    if (has_new_finale((const Title *)menu) && menu_chosen(menu) == CONTINUE) {
        bars_draw_caption(canvas, INK_GOLD,
                          canvas->cols < 70
                              ? "There is more: the bird is waiting."
                              : "There is more: the bird is waiting beyond the forge.");
        return;
    }
    write_hint(&caption, (const Title *)menu, canvas->cols < 70);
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
