#include "scenes/settings.h"

#include <string.h>

#include "format/document.h"
#include "format/spelling.h"

enum { LEAST_BANDWIDTH = 500 };

const FileFormat settings_format = {"settings", 1, true};

const Setting setting_table[SETTING_COUNT] = {
    [SETTING_CONTROLS] =
        {"controls",
         "Controls",
         0,
         1,
         1,
         0,
         {"step", "latch"},
         "Without key releases: step moves while a key repeats; latch runs until Down."},
    [SETTING_MOUSE] =
        {"mouse",
         "Mouse",
         0,
         2,
         1,
         MOUSE_ROPE,
         {"rope", "steer", "off"},
         "rope hooks where you click; steer runs toward a held click, and jumps for one above."},
    [SETTING_GLYPHS] = {"glyphs",
                        "Glyphs",
                        0,
                        1,
                        1,
                        0,
                        {"ascii", "unicode"},
                        "unicode draws a finer rope and solid terrain. It needs a UTF-8 locale."},
    [SETTING_EFFECTS] = {"effects",
                         "Effects",
                         0,
                         1,
                         1,
                         1,
                         {"off", "on"},
                         "Backdrops, rich colours, dust and sparkles."},
    [SETTING_BANDWIDTH] =
        {"bandwidth",
         "Bandwidth",
         0,
         100000000,
         2000,
         0,
         {NULL},
         "Bytes a second at most, or 0. Set it when tmux on the far side hides a slow link."},
    [SETTING_GHOST] = {"ghost",
                       "Ghost",
                       0,
                       2,
                       1,
                       GHOST_BEST,
                       {"best", "par", "off"},
                       "Race your best run, or a run that beats par. The ghost is the &."},
    [SETTING_SPEED] = {"speed",
                       "Assist: speed %",
                       50,
                       100,
                       10,
                       100,
                       {NULL},
                       "Slows the game. The run counts as assisted."},
    [SETTING_EXTRA_JUMPS] = {"extra_jumps",
                             "Assist: air jumps",
                             0,
                             9,
                             1,
                             0,
                             {NULL},
                             "Extra jumps in the air. The run counts as assisted."},
    [SETTING_HARM] =
        {"harm",
         "Assist: harm",
         0,
         1,
         1,
         1,
         {"off", "on"},
         "With off, spikes, creatures and falls do not kill. The run counts as assisted."},
};

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};
    for (int id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = setting_table[id].usual;
    return settings;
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
            (rate >= LEAST_BANDWIDTH && rate <= setting_table[SETTING_BANDWIDTH].high)) {
            *value = (int)rate;
            return true;
        }
    }
    return message_set(
        why,
        "bandwidth is bytes a second, from %d, such as 3000 or 3k; or 0 for no cap; not '%.*s'",
        LEAST_BANDWIDTH, SPAN_SHOWN(text));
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
    return text_printf(into, SETTING_TEXT_SIZE, "%d", value);
}

static bool read_keys(Bindings *bindings, Verb verb, Span words, Message *why)
{
    uint32_t keys[KEYS_PER_VERB];
    int count = 0;
    while (words.length > 0 && !span_is(words, "none")) {
        Span word = span_word(&words);
        char name[2 * KEY_NAME_SIZE];
        word.length -= word.length > 1 && word.at[word.length - 1] == ',';
        span_copy(word, name, sizeof name);
        if (count == KEYS_PER_VERB)
            return message_set(why, "an action can have at most %d keys", KEYS_PER_VERB);
        keys[count] = key_named(name);
        if (!bindings_allow(verb, keys[count]))
            return message_set(
                why, "%s works the menus, so it can only be a move; choose another key", name);
        if (!keys[count++])
            return message_set(
                why, "unknown key '%s'; use a character, or a name such as Space, Left or Esc",
                name);
    }
    bindings_clear(bindings, verb);
    while (count > 0)
        bindings_add(bindings, verb, keys[--count]);
    return true;
}

bool settings_read_field(void *settings, Span key, Span value, Message *why)
{
    Settings *into = settings;
    Spelling spelling = spelling_of(key);
    for (int id = 0; id < SETTING_COUNT; id++)
        if (spelling_offer(&spelling, setting_table[id].name))
            return setting_parse((SettingId)id, span_uncommented(value), &into->values[id], why);
    for (int verb = 0; verb < VERB_COUNT; verb++)
        if (spelling_offer(&spelling, verb_names[verb]))
            return read_keys(&into->bindings, (Verb)verb, span_uncommented(value), why);
    return spelling_complain(&spelling, "setting", why);
}

Settings settings_load(const Home *home, Message *why)
{
    const Path path = home_path(home->config, "settings");
    Settings settings = settings_default();
    save_file_read(&path, &settings_format, settings_read_field, &settings, why);
    return settings;
}

/* With no `old`, every line is written. A map's header is the same kind of text. */
static void set_lines(Document *file, const Settings *settings, const Settings *old)
{
    char text[SETTING_TEXT_SIZE];
    for (int id = 0; id < SETTING_COUNT; id++)
        if (!old || old->values[id] != settings->values[id])
            document_set(file, setting_table[id].name,
                         setting_text((SettingId)id, settings->values[id], text));
    const bool rebound = !old || memcmp(&old->bindings, &settings->bindings, sizeof(Bindings)) != 0;
    for (int verb = 0; rebound && verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        bindings_write(&keys, &settings->bindings, (Verb)verb, true);
        document_set(file, verb_names[verb], keys.length ? keys.data : "none");
        buffer_free(&keys);
    }
}

bool settings_save(const Settings *settings, const Home *home, Message *why)
{
    const Path path = home_path(home->config, "settings");
    const int lock = save_file_lock(&path);
    Settings old = settings_default();
    Document file = {0};
    Faults faults = {0};
    bool saved = save_file_make_way(
        &path, save_file_read(&path, &settings_format, settings_read_field, &old, why), why);
    const bool exists = saved && file_read(path.text, &file.header, &faults);
    if (!exists)
        fields_begin(&file.header, &settings_format);
    set_lines(&file, settings, exists ? &old : NULL);
    saved = saved && home_write(&path, &file.header, why);
    lock_release(lock);
    faults_free(&faults);
    document_free(&file);
    return saved;
}
