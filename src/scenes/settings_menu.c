#include "scenes/settings_menu.h"

#include "base/utf8.h"
#include "scenes/keys.h"
#include "scenes/menu.h"

enum { REBIND = SETTING_COUNT, TERMINAL, RESET_KEYS = VERB_COUNT + 1 };

static void save(App *app)
{
    Message why = {""};
    app->saved.bindings = app->settings.bindings;
    app_saved(app, settings_save(&app->saved, &app->home, &why), &why);
}

/* The menu's number is the verb that waits for a key, or VERB_NONE. */
static void build_keys(Menu *menu, App *app)
{
    menu_title(menu, "Rebind the keys");
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        bindings_write(&keys, &app->settings.bindings, (Verb)verb, true);
        menu_add(menu, verb, verb_meanings[verb],
                 verb == menu->number ? "press a key..." : buffer_text(&keys))
            ->help = "Enter adds a key, and Delete clears them. Menus always take the arrows.";
        buffer_free(&keys);
    }
    menu_add(menu, RESET_KEYS, "Back to the usual keys", "");
}

static void choose_keys(Menu *menu, App *app, int id, int way)
{
    if (id == RESET_KEYS) {
        app->settings.bindings = bindings_default();
        save(app);
    } else {
        menu->number = id;
        menu->scene.own_keys = true;
    }
    (void)way;
}

static bool catch_key(Menu *menu, App *app, const Event *event)
{
    const int chosen = menu->items[menu->chosen].id;
    const bool waiting = menu->number != VERB_NONE;
    const uint32_t key = event->text ? utf8_lower(event->text) : event->key;
    /* Shift may be on its way to another key, so by itself it counts when it is let go. */
    if (event->type != EVENT_KEY ||
        event->stroke != (key >= KEYCODE_SHIFT ? STROKE_RELEASE : STROKE_PRESS))
        return waiting;
    if (!waiting && (event->key != KEYCODE_DELETE || chosen == RESET_KEYS))
        return false;

    if (!waiting)
        bindings_clear(&app->settings.bindings, (Verb)chosen);
    else if (!bindings_allow((Verb)menu->number, key))
        app_notice(app, "That key works the menus, so it can only be a move.");
    else if (key != KEYCODE_ESCAPE || menu->number == VERB_PAUSE)
        bindings_add(&app->settings.bindings, (Verb)menu->number, key);
    menu->number = VERB_NONE;
    menu->scene.own_keys = ((const Scene *)menu->owner)->own_keys;
    save(app);
    return true;
}

static void build(Menu *menu, App *app)
{
    menu_title(menu, "Settings");
    for (int id = 0; id < SETTING_COUNT; id++) {
        char text[SETTING_TEXT_SIZE];
        MenuItem *item = menu_add(menu, id, setting_table[id].label,
                                  setting_text((SettingId)id, app->settings.values[id], text));
        item->adjustable = true;
        item->help = setting_table[id].meaning;
    }
    menu_add(menu, REBIND, "Rebind the keys", "");
    menu_add(menu, TERMINAL, "Test this terminal", "");
}

static void choose(Menu *menu, App *app, int id, int way)
{
    static const MenuKind keys_kind = {
        .build = build_keys, .choose = choose_keys, .event = catch_key};
    if (id == REBIND) {
        menu_open(app, &keys_kind, &menu->scene, VERB_NONE);
    } else if (id == TERMINAL) {
        keys_open(app);
    } else {
        const Setting *setting = &setting_table[id];
        const int moved =
            (app->settings.values[id] / setting->step + (way ? way : 1)) * setting->step;
        const bool wraps = setting->choices[0] || way == 0;
        const int value = wraps && moved > setting->high ? setting->low
                          : wraps && moved < setting->low
                              ? setting->high
                              : clamp_int(moved, setting->low, setting->high);
        app->settings.values[id] = app->saved.values[id] = value;
        save(app);
    }
}

void settings_menu_open(App *app)
{
    static const MenuKind kind = {.build = build, .choose = choose};
    menu_open(app, &kind, NULL, 0);
}
