#include "scenes/menus/help.h"

#include "arcade/live/presence.h"
#include "scenes/hud.h"
#include "ui/menu.h"

static const char for_two[] = "You are the @, and your partner is the &. A taut rope is solid.\n"
                              "{down} on a footing digs in, like /@\\. Nobody digs in on ice.\n"
                              "{up} hauls in a partner who is below you or stunned.\n"
                              "Hanging on the rope, like [@], you swing and leap as on a hook.\n"
                              "{down} with {jump}, or two taps of {down}, drops through planks.\n";

void help_open(SceneStack *stack, const PlaySetup *setup, bool is_for_two)
{
    const Controls *controls = setup->controls;
    const Bindings named = controls->pad_style ? hud_keys(&setup->profile->settings, controls)
                                               : setup->profile->settings.bindings;
    const Bindings *bindings = &named;
    Buffer text = {0};
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        if (verb == VERB_SOUND ? !stack->display.has_devices : verb == VERB_SWAP && !is_for_two)
            continue;
        if (controls->pad_style && bindings->keys[verb][0] && bindings->keys[verb][0] < KEYCODE_PAD)
            buffer_puts(&keys, "the key ");
        bindings_write(&keys, bindings, (Verb)verb,
                       controls->releases.source == RELEASES_KITTY ||
                           controls->releases.source == RELEASES_WIN32);
        if (verb == VERB_ROPE && !controls->pad_style && bindings_have_spare_rope_key(bindings))
            buffer_puts(&keys, " Tab");
        if (keys.length == 0)
            buffer_puts(&keys, "(no key)");
        buffer_printf(&text, "%s%*s %s\n", buffer_text(&keys),
                      max_int(0, 16 - text_width(buffer_text(&keys))), "",
                      verb_meaning((Verb)verb, controls->pad_style));
        buffer_free(&keys);
    }
    if (is_for_two)
        buffer_printf(&text, "%-16s signal: go, wait, here, count of three\n", "1 to 4");
    else if (setup->guest)
        buffer_printf(&text, "%-16s say %s to others, who are each an &\n", "1 to 5",
                      emotes_text().text);
    buffer_puts(&text, "\n");
    bindings_expand(&text, bindings, is_for_two ? for_two : hud_running_rules(controls));
    if (!is_for_two)
        buffer_puts(&text, "\n(o) what the rope will hook   * gem   C checkpoint   E exit\n"
                           "^ X hurt   b W hurt, but can be stomped   S spring   K opens D\n"
                           "# and \" hold a hook   / % and ~ do not   + crumbles   & a ghost\n");
    menu_tell(stack, "Keys (Settings has AZERTY and Dvorak)", buffer_text(&text));
    buffer_free(&text);
}
