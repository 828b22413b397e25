#include "scenes/title.h"

#include "scenes/editor/editor.h"
#include "scenes/help.h"
#include "scenes/journey.h"
#include "scenes/lab.h"
#include "scenes/level_menu.h"
#include "scenes/menu.h"
#include "scenes/replay_menu.h"
#include "scenes/score_menu.h"
#include "scenes/settings_menu.h"
#include "store/campaign.h"
#include "view/title_art.h"

typedef enum { CONTINUE, LEVELS, SCORES, REPLAYS, LAB, EDITOR, SETTINGS, QUIT } Choice;

static void build(Menu *menu, App *app)
{
    const bool begun =
        app->progress.count > 0 || file_exists(replay_files_resume_path(&app->home).text);
    menu_add(menu, CONTINUE, begun ? "Continue" : "Play", "");
    menu_add(menu, LEVELS, "Levels", "");
    if (app_is_guest(app))
        menu_add(menu, SCORES, "Scores", "");
    menu_add(menu, REPLAYS, "Replays", "");
    menu_add(menu, LAB, "Physics lab", "");
    if (!app_is_guest(app))
        menu_add(menu, EDITOR, "Level editor", "");
    menu_add(menu, SETTINGS, "Settings", "");
    menu_add(menu, QUIT, "Quit", "");
}

static void choose(Menu *menu, App *app, int id, int way)
{
    static void (*const actions[])(App *) = {
        [CONTINUE] = journey_continue,   [LEVELS] = level_menu_open, [SCORES] = score_menu_open,
        [REPLAYS] = replay_menu_open,    [LAB] = lab_open,           [EDITOR] = editor_open_chooser,
        [SETTINGS] = settings_menu_open, [QUIT] = app_quit,
    };
    actions[id](app);
    (void)menu;
    (void)way;
}

/* One Esc too many must not end the game. */
static bool on_event(Menu *menu, App *app, const Event *event)
{
    const Verb verb = event_is_press(event) ? app_verb(app, event) : VERB_NONE;
    if (verb == VERB_HELP)
        help_open(app);
    (void)menu;
    return verb == VERB_HELP || verb == VERB_PAUSE || event->key == KEYCODE_ESCAPE;
}

static Rect draw_art(Menu *menu, App *app, Canvas *canvas)
{
    Buffer caption = {0};
    const Rect room = title_art_draw(canvas, app_dressing(app).look, "GRAPNEL");
    bindings_expand(
        &caption, &app->settings.bindings,
        canvas->cols < 70
            ? "Enter chooses, {quit} quits"
            : "grapnel: run, jump and swing.  Enter chooses, {help} shows the keys, {quit} quits");
    picture_draw_caption(canvas, INK_FAINT, buffer_text(&caption));
    buffer_free(&caption);
    (void)menu;
    return room;
}

void title_open(App *app)
{
    static const MenuKind kind = {
        .build = build, .choose = choose, .event = on_event, .background = draw_art};
    menu_open(app, &kind, NULL, 0);
}

static void build_ending(Menu *menu, App *app)
{
    Record all = {0};
    int gems = 0;
    int golds = 0;
    for (int i = 0; i < campaign_length(); i++) {
        const Record record = progress_of(&app->progress, shipped[i].id);
        Level level;
        campaign_load(i, &level);
        gems += level.map.gem_count;
        golds += medal_for(record.best_ticks, level.par_ticks) == MEDAL_GOLD;
        all.wins += record.wins > 0;
        all.gems += record.gems;
        all.deaths = min_int(all.deaths + record.deaths, 1000000000);
        level_free(&level);
    }
    buffer_printf(
        &menu->text,
        "The fires fall behind, and the meadow is\nwhere you left it. You coil the rope.\n\n"
        "Levels %d of %d, gems %d of %d\nGold medals %d, deaths %d",
        all.wins, campaign_length(), all.gems, gems, golds, all.deaths);
    menu_add(menu, QUIT, "Thank you for playing", "");
}

static void choose_ending(Menu *menu, App *app, int id, int way)
{
    ((Scene *)menu->owner)->closed = true;
    (void)app;
    (void)id;
    (void)way;
}

static Rect draw_ending(Menu *menu, App *app, Canvas *canvas)
{
    const Rect room = title_art_draw(canvas, app_dressing(app).look, "THE END");
    picture_draw_caption(canvas, INK_FAINT, "The end");
    (void)menu;
    return room;
}

void title_open_ending(App *app, Scene *parent)
{
    static const MenuKind kind = {
        .build = build_ending, .choose = choose_ending, .background = draw_ending};
    menu_open(app, &kind, parent, 0);
}
