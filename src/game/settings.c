#include "game/settings.h"

#include <string.h>

#include "format/spelling.h"
#include "input/guess.h"
#include "sound/mixer.h"

enum { LEAST_BANDWIDTH = 500 };

#define CHOICE(usual, last, ...) \
    0, last, 1, usual,           \
    {                            \
        __VA_ARGS__              \
    }
#define NUMBER(usual, low, high, step) \
    low, high, step, usual,            \
    {                                  \
        NULL                           \
    }

const Setting setting_table[SETTING_COUNT] = {
    [SETTING_CONTROLS] = {"controls", "Controls",
                          CHOICE(SCHEME_FLOW, SCHEME_LATCH, "flow", "step", "latch"),
                          "Without key releases: flow runs on after a jump, step stops, and latch "
                          "always runs until Down."},
    [SETTING_MOUSE] =
        {"mouse", "Mouse", CHOICE(MOUSE_ROPE, MOUSE_OFF, "rope", "steer", "off"),
         "rope hooks where you click, for as long as you hold it; steer runs toward a held click."},
    [SETTING_COLOURS] = {"colours", "Colours",
                         CHOICE(COLOURS_AUTO, COLOURS_NONE, "auto", "24bit", "256", "16", "none"),
                         "auto uses the most that the terminal is known to have."},
    [SETTING_ZOOM] = {"zoom", "Zoom", CHOICE(0, 3, "auto", "1", "2", "3"),
                      "auto doubles the size from 156x44, and trebles it from 234x65."},
    [SETTING_GLYPHS] = {"glyphs", "Glyphs", CHOICE(0, 1, "ascii", "unicode"),
                        "unicode draws a finer rope and finer edges. It needs a UTF-8 locale."},
    [SETTING_EFFECTS] =
        {"effects", "Effects", CHOICE(1, 1, "off", "on"),
         "Backdrops, light, dust and a camera that looks ahead. With off, only the game moves."},
    [SETTING_SOUND] = {"sound", "Sound", CHOICE(0, 1, "off", "on"),
                       "A rising tone leads to the moment to let go of the rope."},
    [SETTING_VOLUME] = {"volume", "Volume %", NUMBER(USUAL_VOLUME, 0, 100, 10),
                        "Of all the sound, with the music."},
    [SETTING_MUSIC] = {"music", "Music %", NUMBER(USUAL_MUSIC, 0, 100, 10),
                       "How loud the music is beside the rest. With 0, there is none."},
    [SETTING_GAMEPAD] =
        {"gamepad", "Gamepad", CHOICE(1, 1, "off", "on"),
         "Use any gamepad that is plugged in. Hold a trigger to hang on to the rope."},
    [SETTING_BANDWIDTH] =
        {"bandwidth", "Bandwidth", NUMBER(0, 0, 100000000, 2000),
         "Bytes a second at most, or 0. Set it when tmux on the far side hides a slow link."},
    [SETTING_LAG] =
        {"lag", "Make up for lag", NUMBER(LAG_AUTO, LAG_AUTO, MOST_LAG_MS, 50),
         "auto puts each key on the frame that was showing. Under mosh or a remote tmux, give ms."},
    [SETTING_KITTY] = {"kitty", "Releases from kitty", CHOICE(1, 1, "off", "on"),
                       "Use the kitty keyboard protocol, where the terminal has it."},
    [SETTING_WIN32] = {"win32", "Releases from win32", CHOICE(1, 1, "off", "on"),
                       "Use win32-input-mode, as in Windows Terminal and Konsole."},
    [SETTING_X11] =
        {"x11", "Releases from X11", CHOICE(1, 1, "off", "on"),
         "Ask a local X server whether a key that the terminal has reported is still down."},
    [SETTING_GHOST] = {"ghost", "Ghost", CHOICE(GHOST_BEST, GHOST_OFF, "best", "par", "off"),
                       "Race your best run, or a run that beats par. The ghost is the &."},
    [SETTING_SPEED] = {"speed", "Assist: speed %", NUMBER(100, 50, 100, 10),
                       "Slows the game. The run counts as assisted."},
    [SETTING_EXTRA_JUMPS] = {"extra_jumps", "Assist: air jumps", NUMBER(0, 0, 9, 1),
                             "Extra jumps in the air. The run counts as assisted."},
    [SETTING_HARM] =
        {"harm", "Assist: harm", CHOICE(1, 1, "off", "on"),
         "With off, spikes, creatures and falls do not kill. The run counts as assisted."},
    [SETTING_OTHERS] = {"others", "Show others", CHOICE(1, 1, "off", "on"),
                        "In an arcade, draw the other players who are in your level."},
    [SETTING_VISIBLE] =
        {"visible", "Let others see me", CHOICE(1, 1, "off", "on"),
         "With off, nobody in an arcade sees or watches you. Your times still rank."},
};

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default(),
                         .pad_bindings = bindings_default_for_pad()};
    for (int id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = setting_table[id].usual;
    return settings;
}

int settings_lag(const Settings *settings, bool is_guest)
{
    const int lag = settings->values[SETTING_LAG];
    return is_guest && lag != 0 ? LAG_AUTO : lag;
}

Span setting_usual_spelling(Span name)
{
    return span_is(name, "colors") ? span_of("colours") : name;
}

static bool parse_bandwidth(Span text, int *value, Message *why)
{
    Span digits = {text.at, 0};
    while (digits.length < text.length && strchr("0123456789.", text.at[digits.length]))
        digits.length++;
    const Span unit = span_trim((Span){text.at + digits.length, text.length - digits.length});
    const bool kilo = span_is(unit, "k") || span_is(unit, "kb") || span_is(unit, "kb/s");
    double rate = 0;
    if (span_number(digits, &rate) && (kilo || unit.length == 0)) {
        rate *= kilo ? 1000 : 1;
        if (rate == 0 ||
            (rate >= (double)LEAST_BANDWIDTH && rate <= setting_table[SETTING_BANDWIDTH].high)) {
            *value = (int)rate;
            return true;
        }
    }
    return message_set(
        why,
        "bandwidth is bytes a second, from %d, such as 3000 or 3k; or 0 for no cap; not '%.*s'",
        LEAST_BANDWIDTH, SPAN_SHOWN(text));
}

/* A longer round trip than can be made up is made up as far as it can be. */
static bool parse_lag(Span text, int *value, Message *why)
{
    enum { LONGEST_TRIP_MS = 5000 };
    Span digits = text;
    if (text.length > 2 && span_is((Span){text.at + text.length - 2, 2}, "ms"))
        digits = span_trim((Span){text.at, text.length - 2});
    if (span_is(text, "auto") || span_is(text, "off"))
        *value = span_is(text, "auto") ? LAG_AUTO : 0;
    else if (span_whole(digits, 0, LONGEST_TRIP_MS, value))
        *value = min_int(*value, MOST_LAG_MS);
    else
        return message_set(
            why, "lag is auto, off, or the round trip in milliseconds, such as 150; not '%.*s'",
            SPAN_SHOWN(text));
    return true;
}

bool setting_parse(SettingId id, Span text, int *value, Message *why)
{
    const Setting *setting = &setting_table[id];
    Message what;
    message_set(&what, "value for %s", setting->name);
    if (setting->choices[0])
        return spelling_choose(text, setting->choices, setting->high + 1, what.text, value, why);
    if (id == SETTING_BANDWIDTH)
        return parse_bandwidth(text, value, why);
    if (id == SETTING_LAG)
        return parse_lag(text, value, why);
    if (id == SETTING_MUSIC && (span_is(text, "on") || span_is(text, "off"))) {
        *value = span_is(text, "on") ? setting->usual : 0;
        return true;
    }
    if (text.length > 1 && text.at[text.length - 1] == '%')
        text = span_trim((Span){text.at, text.length - 1});
    return span_whole(text, setting->low, setting->high, value) ||
           message_set(why, "%s must be a whole number from %d to %d, not '%.*s'", setting->name,
                       setting->low, setting->high, SPAN_SHOWN(text));
}

char *setting_text(SettingId id, int value, char into[SETTING_TEXT_SIZE])
{
    if (setting_table[id].choices[0])
        return text_printf(into, SETTING_TEXT_SIZE, "%s", setting_table[id].choices[value]);
    if (id == SETTING_LAG && value <= 0)
        return text_printf(into, SETTING_TEXT_SIZE, value == LAG_AUTO ? "auto" : "off");
    return text_printf(into, SETTING_TEXT_SIZE, "%d", value);
}
