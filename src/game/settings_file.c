#include "game/settings_file.h"

#include "format/document.h"
#include "format/spelling.h"

const FileFormat settings_format = {"settings", 1, true};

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

bool settings_file_read_field(void *settings, Span key, Span value, Message *why)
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

Settings settings_file_load(const Home *home, Message *why)
{
    const Path path = home_path(&home->config, "settings");
    Settings settings = settings_default();
    save_file_read(&path, &settings_format, settings_file_read_field, &settings, why);
    return settings;
}

/* A map's header is the same kind of text. */
static void set_lines(Document *file, const Settings *settings, SettingLines lines)
{
    char text[SETTING_TEXT_SIZE];
    for (int id = 0; id < SETTING_COUNT; id++)
        if (lines.values >> id & 1)
            document_set(file, setting_table[id].name,
                         setting_text((SettingId)id, settings->values[id], text));
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        bindings_write(&keys, &settings->bindings, (Verb)verb, true);
        if (lines.verbs >> verb & 1)
            document_set(file, verb_names[verb], keys.length ? keys.data : "none");
        buffer_free(&keys);
    }
}

bool settings_file_save(const Home *home, const Settings *settings, SettingLines lines,
                        Message *why)
{
    const Path path = home_path(&home->config, "settings");
    const int lock = save_file_lock(&path);
    Settings old = settings_default();
    Document file = {0};
    Faults faults = {0};
    bool saved = save_file_make_way(
        &path, save_file_read(&path, &settings_format, settings_file_read_field, &old, why), why);
    if (!saved || !file_read(path.text, &file.header, &faults)) {
        fields_begin(&file.header, &settings_format);
        set_lines(&file, &old, (SettingLines){~0U, ~0U});
    }
    set_lines(&file, settings, lines);
    saved = saved && home_write(&path, &file.header, why);
    lock_release(lock);
    faults_free(&faults);
    document_free(&file);
    return saved;
}
