#include "scenes/menus/rebind_menu.h"

#include "base/utf8.h"
#include "ui/menu.h"

/* The id after those of the verbs. */
enum { RESET = VERB_COUNT };

typedef struct {
    Menu menu;
    Profile *profile;
    Message help;
    bool is_for_pad;
    Verb waiting;      /* for a key; or VERB_NONE */
    bool had_own_keys; /* before that wait, in which the quit key is a key like any other */
} RebindMenu;

static Bindings bindings_of(const RebindMenu *rebind)
{
    const Settings *settings = &rebind->profile->settings;
    return rebind->is_for_pad ? settings->pad_bindings : settings->bindings;
}

static void build(Menu *menu)
{
    RebindMenu *rebind = (RebindMenu *)menu;
    const Display *display = &menu->scene.stack->display;
    const char *what = rebind->is_for_pad ? "button" : "key";
    Bindings named = bindings_of(rebind);
    Message words;
    if (rebind->is_for_pad && display->pad)
        named = bindings_as_on_pad(&(Bindings){0}, &named, display->pad);
    menu_title(menu, rebind->is_for_pad ? "Rebind the gamepad" : "Rebind the keys");
    message_set(&rebind->help, "%s adds a %s, and %s clears them. Menus always take the arrows.",
                pad_menu_name(display->pad, KEYCODE_ENTER), what,
                display->pad ? pad_menu_name(display->pad, KEYCODE_TAB) : "Delete");
    message_set(&words, "press a %s...", what);
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        bindings_write(&keys, &named, (Verb)verb, true);
        if (verb != VERB_SOUND || display->has_devices)
            menu_add(menu, verb, verb_meaning((Verb)verb, rebind->is_for_pad),
                     verb == (int)rebind->waiting ? words.text : buffer_text(&keys))
                ->help = rebind->help.text;
        buffer_free(&keys);
    }
    message_set(&words, "Back to the usual %ss", what);
    menu_add(menu, RESET, words.text, "");
}

static void save(const RebindMenu *rebind, Bindings bindings)
{
    (rebind->is_for_pad ? profile_set_pad_bindings : profile_set_bindings)(rebind->profile,
                                                                           &bindings);
    profile_save(rebind->profile);
}

static void choose(Menu *menu, int id)
{
    RebindMenu *rebind = (RebindMenu *)menu;
    if (id == RESET) {
        save(rebind, rebind->is_for_pad ? bindings_default_for_pad() : bindings_default());
    } else {
        rebind->waiting = (Verb)id;
        rebind->had_own_keys = menu->scene.own_keys;
        menu->scene.own_keys = true;
    }
}

static bool catch_key(Menu *menu, const Event *event)
{
    RebindMenu *rebind = (RebindMenu *)menu;
    Bindings bindings = bindings_of(rebind);
    const Verb verb = rebind->waiting;
    const uint32_t typed = event->text ? utf8_lower(event->text) : event->key;
    const uint32_t key = event->pad_key ? event->pad_key : typed;
    const bool clears = typed == (event->pad_key ? KEYCODE_TAB : KEYCODE_DELETE);
    /* Shift may be on its way to another key, so by itself it counts when it is let go. */
    if (event->type != EVENT_KEY ||
        event->stroke != (typed >= KEYCODE_SHIFT ? STROKE_RELEASE : STROKE_PRESS))
        return verb != VERB_NONE;
    if (verb == VERB_NONE && (!clears || menu_chosen(menu) == RESET))
        return false;

    const bool cancels = (event->pad_key != 0) != rebind->is_for_pad ||
                         (key == KEYCODE_ESCAPE && verb != VERB_PAUSE);
    if (verb == VERB_NONE)
        bindings_clear(&bindings, (Verb)menu_chosen(menu));
    else if (!cancels && !bindings_allow(verb, key))
        scenes_notify(menu->scene.stack, "That key works the menus, so it can only be a move.");
    else if (!cancels)
        bindings_add(&bindings, verb, key);
    if (verb != VERB_NONE)
        menu->scene.own_keys = rebind->had_own_keys;
    rebind->waiting = VERB_NONE;
    save(rebind, bindings);
    return true;
}

void rebind_menu_open(SceneStack *stack, Profile *profile, bool is_for_pad)
{
    static const MenuKind kind = {sizeof(RebindMenu), build, choose, .event = catch_key};
    menu_open(stack, &kind,
              &(RebindMenu){.profile = profile, .is_for_pad = is_for_pad, .waiting = VERB_NONE});
}
