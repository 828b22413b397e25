#include "scenes/keyboard_advice.h"

#include <string.h>

static const char *const titles[KEYMAP_COUNT] = {"QWERTY", "AZERTY", "Dvorak"};

static bool has_usual_keys(const Profile *profile)
{
    const Bindings usual = bindings_default();
    return memcmp(usual.keys, profile->settings.bindings.keys, sizeof usual.keys[0] * VERB_ROPE) ==
           0;
}

/* Where the terminal does not give a key's place, a dead key that would be W, S or D is a sign. */
static Keymap suspect(const Event *event)
{
    if (event->us_key)
        return keymap_with(event->key, event->us_key);
    for (const char *place = "wsd"; event->verb == VERB_NONE && *place; place++)
        if (keymap_with(event->key, (uint32_t)*place) != KEYMAP_QWERTY)
            return keymap_with(event->key, (uint32_t)*place);
    return KEYMAP_QWERTY;
}

static void notify_with_keys(SceneStack *stack, const char *before, Keymap keymap,
                             const Bindings *bindings)
{
    char names[4][KEY_NAME_SIZE];
    Buffer others = {0};
    for (int i = 0; i < COUNT_OF(names); i++)
        key_name(keymap_key_at(keymap, (uint32_t) "wasd"[i]), names[i]);
    bindings_expand(&others, bindings, "{rope} throws the rope, and {quit} quits.");
    scenes_notify(stack, "%s %s keys: %s %s %s %s move, %s", before, titles[keymap], names[0],
                  names[1], names[2], names[3], buffer_text(&others));
    buffer_free(&others);
}

bool keyboard_advice_event(KeyboardAdvice *advice, SceneStack *stack, Profile *profile,
                           const Controls *controls, const Event *event)
{
    if (!event_is_press(event) || event->pad_key || !scenes_are_steered(stack))
        return false;
    Bindings bindings = profile->settings.bindings;
    if (controls->non_latin && !advice->told_of_spare_key &&
        bindings_have_spare_rope_key(&bindings)) {
        advice->told_of_spare_key = true;
        scenes_notify(stack, "In this layout, use the arrows and Space. Tab throws the rope, and "
                             "Esc opens the menu.");
    }
    if (advice->offered && stack->notice.text[0] && event->key == KEYCODE_ENTER &&
        event->verb == VERB_NONE) {
        bindings_set_keymap(&bindings, advice->offered);
        profile_set_bindings(profile, &bindings);
        stack->notice.text[0] = '\0';
        notify_with_keys(stack, "You now have", advice->offered, &bindings);
        advice->offered = KEYMAP_QWERTY;
        return true;
    }

    const Keymap keymap = has_usual_keys(profile) ? suspect(event) : KEYMAP_QWERTY;
    const bool offers =
        keymap != KEYMAP_QWERTY && !advice->offered && (event->us_key || !advice->knows_keys);
    if (offers) {
        advice->offered = keymap;
        bindings_set_keymap(&bindings, keymap);
        notify_with_keys(stack, "Press Enter for", keymap, &bindings);
    }
    advice->knows_keys |= event->key == KEYCODE_LEFT || event->key == KEYCODE_RIGHT ||
                          event->key == 'h' || event->key == 'w';
    advice->quit_from_level = event->verb == VERB_QUIT && !offers;
    /* Where repeats come as presses, a key that is still held must not quit either. */
    const bool may_be_held = advice->offered && controls_are_guessed_for(controls, event) &&
                             (controls->timing.kind == PRESS_DUE || event->is_held);
    return (offers || (may_be_held && event->us_key)) && event->verb == VERB_QUIT;
}

const char *keyboard_advice_parting(const KeyboardAdvice *advice, const PlaySetup *setup)
{
    const Profile *profile = setup->profile;
    bool has_won = false;
    for (size_t i = 0; i < profile->progress.count; i++)
        has_won |= profile->progress.records[i].wins > 0;
    if (!advice->quit_from_level || advice->knows_keys || has_won || !has_usual_keys(profile))
        return NULL;
    return setup->guest
               ? "Q quits. For an AZERTY or Dvorak keyboard, choose its layout in Settings."
               : "Q quits. For an AZERTY keyboard, run `grapnel --layout azerty`; for Dvorak, "
                 "`grapnel --layout dvorak`.";
}
