#include "scenes/pause.h"

#include "scenes/coach.h"
#include "scenes/help.h"
#include "scenes/menu.h"
#include "scenes/settings_menu.h"

typedef enum { RESUME, RESTART, COACH, PHYSICS, KEYS, SETTINGS, LEAVE } Choice;

static void build(Menu *menu, App *app)
{
    const Attempt *attempt = &((Play *)menu->owner)->attempt;
    menu_title(menu, "Paused");
    menu_add(menu, RESUME, "Resume", "");
    menu_add(menu, RESTART, "Restart", "");
    if (attempt->level.map.goal != GOAL_NONE)
        menu_add(menu, COACH, "Watch the way on", "")->help =
            "Stuck? See a route from your last checkpoint.";
    MenuItem *physics = menu_add(menu, PHYSICS, "Physics",
                                 preset_names[level_preset(&attempt->level, &attempt->rules)]);
    physics->adjustable = true;
    physics->help = "Try another jump (keys 1 to 9). The run then counts as practice.";
    menu_add(menu, KEYS, "Keys", "");
    menu_add(menu, SETTINGS, "Settings and assists", "");
    menu_add(menu, LEAVE, attempt->trial ? "Back to the editor" : "Leave the level", "");
    (void)app;
}

static void choose(Menu *menu, App *app, int id, int way)
{
    Play *play = menu->owner;
    const int preset = (int)level_preset(&play->attempt.level, &play->attempt.rules);
    switch ((Choice)id) {
    case RESTART:
        play_restart(play, app);
        menu->scene.closed = true;
        break;
    case RESUME:
        menu->scene.closed = true;
        break;
    case COACH:
        coach_open(app, &play->attempt);
        break;
    case PHYSICS:
        attempt_switch(&play->attempt, app,
                       (Preset)wrap_int(preset + (way ? way : 1), PRESET_COUNT));
        break;
    case KEYS:
        help_open(app);
        break;
    case SETTINGS:
        settings_menu_open(app);
        break;
    case LEAVE:
        play->scene.closed = true;
        break;
    }
}

static bool on_event(Menu *menu, App *app, const Event *event)
{
    Play *play = menu->owner;
    const Verb verb = event_is_press(event) ? app_verb(app, event) : VERB_NONE;
    const PressKind beat = app->controls.timing.kind;
    Preset preset;
    if (verb == VERB_RESTART || verb == VERB_HELP || verb == VERB_QUIT) {
        choose(menu, app, verb == VERB_HELP ? KEYS : verb == VERB_QUIT ? LEAVE : RESTART, 0);
    } else if (verb == VERB_NONE && helm_preset(event, &preset)) {
        attempt_switch(&play->attempt, app, preset);
    } else {
        /* Moves that were typed blind during a stall, or are still held, must not work the menu. */
        const bool moves = verb <= VERB_ROPE && event->key != KEYCODE_ENTER;
        return moves && (verb == VERB_JUMP || app->now_ms < app->deaf_until_ms ||
                         (beat == PRESS_REPEAT && verb <= VERB_RIGHT));
    }
    return true;
}

void pause_open(App *app, Play *play)
{
    static const MenuKind kind = {.build = build, .choose = choose, .event = on_event};
    menu_open(app, &kind, play, 0);
}
