#include "scenes/play/pause_menu.h"

#include "scenes/menus/help.h"
#include "scenes/menus/settings_menu.h"
#include "scenes/play/route_hint.h"
#include "scenes/play/team.h"
#include "scenes/player_input.h"
#include "ui/menu.h"

typedef enum {
    RESUME,
    RESTART,
    OF_MODE,
    ROUTE,
    CHECKPOINT,
    PLAYERS,
    PHYSICS,
    KEYS,
    SETTINGS,
    LEAVE
} Choice;

typedef struct {
    Menu menu;
    Attempt *attempt;
    const PlaySetup *setup;
    const char *leave_label, *mode_label;
    PlayRequest *request;
} PauseMenu;

static void add_adjustments(Menu *menu)
{
    const PauseMenu *pause = (PauseMenu *)menu;
    const Controls *controls = pause->setup->controls;
    if (world_is_pair(attempt_world(pause->attempt))) {
        MenuItem *players =
            menu_add(menu, PLAYERS, "Players", controls->has_two_players ? "two" : "one");
        players->adjustable = true;
        players->help =
            team_has_room_for_two(controls) ? "Two can play side by side." : SECOND_PLAYER_NEEDS;
    }
    MenuItem *physics =
        menu_add(menu, PHYSICS, "Physics", preset_names[attempt_preset(pause->attempt)]);
    physics->adjustable = true;
    physics->help = "Try another jump (keys 1 to 9). The run then counts as practice.";
}

static void build(Menu *menu)
{
    const Attempt *attempt = ((PauseMenu *)menu)->attempt;
    menu_title(menu, "Paused");
    menu_add(menu, RESUME, "Resume", "");
    menu_add(menu, RESTART, "Restart", "");
    if (((PauseMenu *)menu)->mode_label)
        menu_add(menu, OF_MODE, ((PauseMenu *)menu)->mode_label, "");
    if (attempt_level(attempt)->map.goal != GOAL_NONE)
        menu_add(menu, ROUTE, "Watch the way on", "")->help =
            "Stuck? See a route from your last checkpoint.";
    if (attempt_world(attempt)->checkpoint != NO_CHECKPOINT)
        menu_add(menu, CHECKPOINT, "Back to the checkpoint", "")->help = "This counts as a death.";
    if (attempt->settings)
        add_adjustments(menu);
    menu_add(menu, KEYS, "Keys", "");
    menu_add(menu, SETTINGS, attempt->settings ? "Settings and assists" : "Settings", "");
    menu_add(menu, LEAVE, ((PauseMenu *)menu)->leave_label, "");
}

static void choose(Menu *menu, int id)
{
    const PauseMenu *pause = (PauseMenu *)menu;
    if (id == ROUTE) {
        route_hint_open(menu->scene.stack, pause->attempt, setup_arcade(pause->setup));
    } else if (id == KEYS) {
        help_open(menu->scene.stack, pause->setup, world_is_pair(attempt_world(pause->attempt)));
    } else if (id == SETTINGS) {
        settings_menu_open(menu->scene.stack, pause->setup);
    } else {
        *pause->request = id == RESTART      ? REQUEST_RESTART
                          : id == CHECKPOINT ? REQUEST_CHECKPOINT
                          : id == OF_MODE    ? REQUEST_OF_MODE
                          : id == LEAVE      ? REQUEST_LEAVE
                                             : REQUEST_NONE;
        menu->scene.closed = true;
    }
}

static void adjust(Menu *menu, int id, int way)
{
    Attempt *attempt = ((PauseMenu *)menu)->attempt;
    Controls *controls = ((PauseMenu *)menu)->setup->controls;
    if (id == PLAYERS)
        controls->has_two_players = !controls->has_two_players && team_has_room_for_two(controls);
    else
        attempt_switch(attempt, (Preset)wrap_int((int)attempt_preset(attempt) + (way ? way : 1),
                                                 PRESET_COUNT));
}

static bool on_event(Menu *menu, const Event *event)
{
    const Verb verb = event_verb(event);
    Preset preset = attempt_preset(((PauseMenu *)menu)->attempt);
    if (verb == VERB_RESTART || verb == VERB_HELP || verb == VERB_QUIT) {
        choose(menu, verb == VERB_HELP ? KEYS : verb == VERB_QUIT ? LEAVE : RESTART);
    } else if (verb == VERB_CHECKPOINT) {
        choose(menu, CHECKPOINT);
    } else if (verb == VERB_NONE && ((PauseMenu *)menu)->attempt->settings &&
               player_input_preset(event, &preset)) {
        attempt_switch(((PauseMenu *)menu)->attempt, preset);
    } else {
        /* Moves that were typed blind during a stall, or are still held, must not work the menu. */
        const bool moves = verb <= VERB_ROPE && event->key != KEYCODE_ENTER;
        return moves &&
               (verb == VERB_JUMP || event->blind || (event->is_held && verb <= VERB_RIGHT));
    }
    return true;
}

void pause_menu_open(SceneStack *stack, const PlaySetup *setup, Attempt *attempt,
                     const char *leave_label, const char *mode_label, PlayRequest *request)
{
    static const MenuKind kind = {sizeof(PauseMenu), build, choose, .adjust = adjust,
                                  .event = on_event};
    menu_open(stack, &kind,
              &(PauseMenu){.attempt = attempt,
                           .setup = setup,
                           .leave_label = leave_label,
                           .mode_label = mode_label,
                           .request = request});
}
