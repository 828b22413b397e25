#include "scenes/menus/settings_menu.h"

#include "scenes/menus/rebind_menu.h"
#include "scenes/menus/terminal_test.h"
#include "ui/menu.h"

/* The ids after those of the settings. */
enum { LAYOUT = SETTING_COUNT, REBIND, REBIND_PAD, TERMINAL };

typedef struct {
    Menu menu;
    const PlaySetup *setup;
} SettingsMenu;

static void build(Menu *menu)
{
    const int *values = ((SettingsMenu *)menu)->setup->profile->settings.values;
    const bool has_devices = menu->scene.stack->display.has_devices;
    menu_title(menu, "Settings");
    const int count = ((SettingsMenu *)menu)->setup->guest ? SETTING_COUNT : SETTING_OTHERS;
    for (int id = 0; id < count; id++) {
        char text[SETTING_TEXT_SIZE];
        if (id >= SETTING_SOUND && id <= SETTING_GAMEPAD && !has_devices)
            continue;
        MenuItem *item = menu_add(menu, id, setting_table[id].label,
                                  setting_text((SettingId)id, values[id], text));
        item->adjustable = true;
        item->help = setting_table[id].meaning;
        if (id == SETTING_GAMEPAD)
            menu_add(menu, REBIND_PAD, "Rebind the gamepad", "");
    }
    MenuItem *layout = menu_add(
        menu, LAYOUT, "Keyboard layout",
        keymap_names[bindings_keymap(&((SettingsMenu *)menu)->setup->profile->settings.bindings)]);
    layout->adjustable = true;
    layout->help =
        "Moves W, A, S, D, X and Q to the keys that are in their places on your keyboard.";
    menu_add(menu, REBIND, "Rebind the keys", "");

    menu_add(menu, TERMINAL, "Test this terminal", "");
}

static void choose(Menu *menu, int id)
{
    if (id != TERMINAL)
        rebind_menu_open(menu->scene.stack, ((SettingsMenu *)menu)->setup->profile,
                         id == REBIND_PAD);
    else
        terminal_test_open(menu->scene.stack, ((SettingsMenu *)menu)->setup->controls);
}

static void turn_layout(Profile *profile, int way)
{
    Bindings bindings = profile->settings.bindings;
    bindings_set_keymap(
        &bindings,
        (Keymap)wrap_int((int)bindings_keymap(&bindings) + (way ? way : 1), KEYMAP_COUNT));
    profile_set_bindings(profile, &bindings);
}

static void turn_setting(Profile *profile, int id, int way)
{
    const Setting *setting = &setting_table[id];
    int value = (divide_down(profile->settings.values[id], setting->step) + (way ? way : 1)) *
                setting->step;
    if ((setting->choices[0] || way == 0) && (value < setting->low || value > setting->high))
        value = value < setting->low ? setting->high : setting->low;
    profile_set(profile, (SettingId)id, clamp_int(value, setting->low, setting->high));
}

static void adjust(Menu *menu, int id, int way)
{
    Profile *profile = ((SettingsMenu *)menu)->setup->profile;
    if (id == LAYOUT)
        turn_layout(profile, way);
    else if (id == SETTING_LAG && ((SettingsMenu *)menu)->setup->guest)
        profile_set(profile, SETTING_LAG, profile->settings.values[id] ? 0 : LAG_AUTO);
    else
        turn_setting(profile, id, way);
    profile_save(profile);
}

void settings_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(SettingsMenu), build, choose, .adjust = adjust};
    menu_open(stack, &kind, &(SettingsMenu){.setup = setup});
}
