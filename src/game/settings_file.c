#include "game/settings_file.h"

#include "format/spelling.h"
#include "input/guess.h"

const FileFormat settings_format = {"settings", 2, true};

static const char *const pad_verb_names[VERB_COUNT] = {
    "pad_left",  "pad_right",  "pad_up",      "pad_down",       "pad_jump",
    "pad_rope",  "pad_rewind", "pad_restart", "pad_checkpoint", "pad_swap",
    "pad_trail", "pad_sound",  "pad_pause",   "pad_help",       "pad_quit"};

static bool read_keys(Bindings *bindings, Verb verb, bool is_pad, Span words, Message *why)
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
        keys[count] = is_pad ? pad_key_named(word) : key_named(name);
        if (!bindings_allow(verb, keys[count]))
            return message_set(
                why, "%s works the menus, so it can only be a move; choose another key", name);
        if (!keys[count++])
            return message_set(
                why,
                is_pad ? "unknown button '%s'; use a name such as A, LB, RT, Start or Left"
                       : "unknown key '%s'; use a character, or a name such as Space, Left or Esc",
                name);
    }
    bindings_clear(bindings, verb);
    while (count > 0)
        bindings_add(bindings, verb, keys[--count]);
    return true;
}

static Verb verb_named(Span key)
{
    int verb = 0;
    while (verb < VERB_COUNT && !span_is(key, verb_names[verb]))
        verb++;
    return (Verb)verb;
}

/* A comment starts at ';' or '#', unless that '#' is one of an action's keys. */
static Span without_comment(Span key, Span value)
{
    Bindings scratch = {0};
    Message ignored;
    Span before;
    value = span_uncommented(value);
    if (verb_named(key) != VERB_NONE &&
        read_keys(&scratch, verb_named(key), false, value, &ignored))
        return value;
    for (Span rest = value; span_cut(&rest, '#', &before);)
        if (rest.at - 1 > value.at)
            return span_trim((Span){value.at, (size_t)(rest.at - 1 - value.at)});
    return value;
}

bool settings_file_read_field(void *settings, Span key, Span value, Message *why)
{
    Settings *into = settings;
    Spelling spelling = spelling_of(setting_usual_spelling(key));
    value = without_comment(key, value);
    for (int id = 0; id < SETTING_COUNT; id++)
        if (spelling_offer(&spelling, setting_table[id].name))
            return setting_parse((SettingId)id, value, &into->values[id], why);
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        if (spelling_offer(&spelling, verb_names[verb]))
            return read_keys(&into->bindings, (Verb)verb, false, value, why);
        if (spelling_offer(&spelling, pad_verb_names[verb]))
            return read_keys(&into->pad_bindings, (Verb)verb, true, value, why);
    }
    return spelling_complain(&spelling, "setting", why);
}

/* Gives the last line with that key a new value, and keeps the rest of it. Or else adds a line. */
static void set_line(Buffer *text, const char *name, const char *value)
{
    Span old = {NULL, 0};
    for (Lines lines = lines_of(span_of_buffer(text)); lines_next(&lines);) {
        Span key;
        if (span_cut(&lines.line, ':', &key) &&
            span_is(setting_usual_spelling(span_trim(key)), name))
            old = without_comment(span_trim(key), lines.line);
    }
    if (!old.at) {
        buffer_printf(text, "%s: %s\n", name, value);
        return;
    }
    Buffer changed = {0};
    buffer_add(&changed, text->data, (size_t)(old.at - text->data));
    buffer_printf(&changed, "%s%s%s", old.at[-1] == ':' && !old.length ? " " : "", value,
                  old.at + old.length);
    buffer_free(text);
    *text = changed;
}

static void set_key_lines(Buffer *text, const Bindings *bindings, const char *const *names,
                          unsigned verbs)
{
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        bindings_write(&keys, bindings, (Verb)verb, true);
        if (verbs >> verb & 1)
            set_line(text, names[verb], keys.length ? keys.data : "none");
        buffer_free(&keys);
    }
}

static void set_lines(Buffer *text, const Settings *settings, SettingLines lines)
{
    char value[SETTING_TEXT_SIZE];
    for (int id = 0; id < SETTING_COUNT; id++)
        if (lines.values >> id & 1)
            set_line(text, setting_table[id].name,
                     setting_text((SettingId)id, settings->values[id], value));
    set_key_lines(text, &settings->bindings, verb_names, lines.verbs);
    set_key_lines(text, &settings->pad_bindings, pad_verb_names, lines.pad_verbs);
}

/* The file's first line then says that its `controls` line is the player's own choice. */
static void stamp_as_current(Buffer *text)
{
    Faults faults = {0};
    Lines lines = lines_of(span_of_buffer(text));
    fields_open(&lines, &settings_format, &faults);
    faults_free(&faults);
    const Span stamp = fields_stamp(lines.line);
    Buffer changed = {0};
    buffer_add(&changed, text->data, (size_t)(stamp.at - text->data));
    buffer_printf(&changed, "grapnel %s %d%s", settings_format.name, settings_format.version,
                  stamp.at + stamp.length);
    buffer_free(text);
    *text = changed;
}

/* The file's text, or the start of a new one. False if it must be left alone. */
static bool read_to_change(const Path *path, Buffer *text, Message *why)
{
    Faults faults = {0};
    *text = (Buffer){0};
    bool usable = !file_exists(path->text) || file_read_stored(path->text, text, &faults);
    Lines lines = lines_of(span_of_buffer(text));
    usable = usable && fields_open(&lines, &settings_format, &faults) != FILE_NEWER;
    if (!usable)
        save_file_describe(path, &faults, why);
    if (text->length == 0)
        fields_begin(text, &settings_format);
    faults_free(&faults);
    return usable;
}

bool settings_file_save(const Home *home, const Settings *settings, SettingLines lines,
                        Message *why)
{
    const Path path = home_path(&home->config, "settings");
    const int lock = save_file_lock(&path);
    Buffer text;
    bool usable = read_to_change(&path, &text, why);
    if (usable && lines.values >> SETTING_CONTROLS & 1 &&
        save_file_version(&path, &settings_format) == 1) {
        usable = file_keep_copy(path.text, "old", why);
        stamp_as_current(&text);
    }
    set_lines(&text, settings, lines);
    const bool saved = usable && home_write(&path, &text, why);
    lock_release(lock);
    buffer_free(&text);
    return saved;
}

Settings settings_file_load(const Home *home, Message *why)
{
    const Path path = home_path(&home->config, "settings");
    Settings settings = settings_default();
    save_file_read(&path, &settings_format, settings_file_read_field, &settings, why);

    /* Version 1 wrote every default into the file, so its `step` was nobody's choice. */
    if (settings.values[SETTING_CONTROLS] == SCHEME_STEP &&
        save_file_version(&path, &settings_format) == 1) {
        const Message fault = *why;
        settings.values[SETTING_CONTROLS] = SCHEME_FLOW;
        settings_file_save(home, &settings, (SettingLines){.values = 1U << SETTING_CONTROLS},
                           &(Message){""});
        message_set(why,
                    "Your controls are now flow, in which a run goes on after a jump. Settings "
                    "still has step.%s%s",
                    fault.text[0] ? " " : "", fault.text);
    }
    return settings;
}
