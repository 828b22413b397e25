#include "scenes/menus/rebind_menu.h"

#include "base/utf8.h"
#include "ui/menu.h"

/* The id after those of the verbs. */
enum { RESET = VERB_COUNT };

typedef struct {
    Menu menu;
    Profile *profile;
    Verb waiting;      /* for a key; or VERB_NONE */
    bool had_own_keys; /* before that wait, in which the quit key is a key like any other */
} RebindMenu;

static void build(Menu *menu)
{
    const RebindMenu *rebind = (RebindMenu *)menu;
    menu_title(menu, "Rebind the keys");
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        bindings_write(&keys, &rebind->profile->settings.bindings, (Verb)verb, true);
        menu_add(menu, verb, verb_meanings[verb],
                 verb == (int)rebind->waiting ? "press a key..." : buffer_text(&keys))
            ->help = "Enter adds a key, and Delete clears them. Menus always take the arrows.";
        buffer_free(&keys);
    }
    menu_add(menu, RESET, "Back to the usual keys", "");
}

static void save(Profile *profile, Bindings bindings)
{
    profile_set_bindings(profile, &bindings);
    profile_save(profile);
}

static void choose(Menu *menu, int id)
{
    RebindMenu *rebind = (RebindMenu *)menu;
    if (id == RESET) {
        save(rebind->profile, bindings_default());
    } else {
        rebind->waiting = (Verb)id;
        rebind->had_own_keys = menu->scene.own_keys;
        menu->scene.own_keys = true;
    }
}

static bool catch_key(Menu *menu, const Event *event)
{
    RebindMenu *rebind = (RebindMenu *)menu;
    Bindings bindings = rebind->profile->settings.bindings;
    const Verb verb = rebind->waiting;
    const uint32_t key = event->text ? utf8_lower(event->text) : event->key;
    /* Shift may be on its way to another key, so by itself it counts when it is let go. */
    if (event->type != EVENT_KEY ||
        event->stroke != (key >= KEYCODE_SHIFT ? STROKE_RELEASE : STROKE_PRESS))
        return verb != VERB_NONE;
    if (verb == VERB_NONE && (key != KEYCODE_DELETE || menu_chosen(menu) == RESET))
        return false;

    if (verb == VERB_NONE)
        bindings_clear(&bindings, (Verb)menu_chosen(menu));
    else if (!bindings_allow(verb, key))
        scenes_notify(menu->scene.stack, "That key works the menus, so it can only be a move.");
    else if (key != KEYCODE_ESCAPE || verb == VERB_PAUSE)
        bindings_add(&bindings, verb, key);
    if (verb != VERB_NONE)
        menu->scene.own_keys = rebind->had_own_keys;
    rebind->waiting = VERB_NONE;
    save(rebind->profile, bindings);
    return true;
}

void rebind_menu_open(SceneStack *stack, Profile *profile)
{
    static const MenuKind kind = {sizeof(RebindMenu), build, choose, .event = catch_key};
    menu_open(stack, &kind, &(RebindMenu){.profile = profile, .waiting = VERB_NONE});
}
