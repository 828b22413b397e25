#include "arcade/host/house_rules.h"

#include <string.h>

#include "base/text.h"
#include "core/geometry.h"
#include "format/fields.h"
#include "format/spelling.h"

enum { MOST_RULES_BYTES = 4000, MOST_IDLE_SECONDS = MAX_RUN_TICKS / TICKS_PER_SECOND };

typedef enum {
    KEY_NAME,
    KEY_MESSAGE,
    KEY_RULES,
    KEY_PLAYERS,
    KEY_IDLE,
    KEY_ROUND,
    KEY_RACE,
    KEY_WORKSHOP,
    KEY_PORT,
    KEY_LISTEN,
    KEY_COUNT
} Key;

static const char *const key_names[KEY_COUNT] = {
    "name", "message", "rules", "players", "idle", "round", "race", "workshop", "port", "listen"};
static const FileFormat house_format = {"arcade", 1, true};

const char *const race_source_names[RACE_SOURCE_COUNT] = {"all", "campaign", "packs", "generated",
                                                          "workshop"};

static const char blank_file[] =
    "# This file is yours, and grapnel never changes it. To use a line, take the # from its "
    "start.\n"
    "# Then tell the arcade, with: grapnel admin --dir THIS-FOLDER reload\n"
    "\n"
    "#name: The Rope Club\n"
    "#message: Race night is on Friday.\n"
    "#rules: Keep your name polite.\n"
    "#rules: Play with your own hands.\n"
    "\n"
    "# The options of grapnel host may stand here too. Its command line overrules them.\n"
    "#players: 100\n"
    "#idle: 900\n"
    "#round: 240\n"
    "#race: all\n"
    "\n"
    "# Lets guests publish levels: off, approved (by you, one by one) or open.\n"
    "#workshop: approved\n";

static bool read_whole(Key key, Span value, int most, int *number, Message *why)
{
    return span_whole(fields_stamp(value), 1, most, number) ||
           message_set(why, "%s must be a whole number from 1 to %d, not '%.*s'", key_names[key],
                       most, SPAN_SHOWN(value));
}

static bool read_words(Key key, Span value, char *into, size_t size, Message *why)
{
    if (value.length >= size)
        return message_set(why, "the %s is too long: the limit is %zu bytes", key_names[key],
                           size - 1);
    text_copy_printable(value, into, size);
    return true;
}

static bool read_rule(Buffer *rules, Span value, Message *why)
{
    char line[MOST_RULES_BYTES];
    if (rules->length + value.length >= MOST_RULES_BYTES)
        return message_set(why, "the rules are too long: the limit is %d bytes", MOST_RULES_BYTES);
    text_copy_printable(value, line, sizeof line);
    buffer_printf(rules, "%s\n", line);
    return true;
}

static bool read_source(Span value, RaceSource *source, Message *why)
{
    int choice = (int)*source;
    const bool is_known = spelling_choose(fields_stamp(value), race_source_names, RACE_SOURCE_COUNT,
                                          "value for --race", &choice, why);
    *source = (RaceSource)choice;
    return is_known;
}

static bool read_workshop(Span value, WorkshopMode *mode, Message *why)
{
    static const char *const names[WORKSHOP_MODE_COUNT] = {"off", "approved", "open"};
    int choice = (int)*mode;
    const bool is_known = spelling_choose(fields_stamp(value), names, WORKSHOP_MODE_COUNT,
                                          "value for --workshop", &choice, why);
    *mode = (WorkshopMode)choice;
    return is_known;
}

static bool read_address(FileList *addresses, Span value, Message *why)
{
    if (!span_is_made_of(value, LETTERS_AND_DIGITS ".:-"))
        return message_set(why, "listen must be an address, such as 0.0.0.0 or ::, not '%.*s'",
                           SPAN_SHOWN(value));
    if (addresses->count == MAX_ADDRESSES)
        return message_set(why, "listen may be given up to %d times", MAX_ADDRESSES);
    file_list_add(addresses, value);
    return true;
}

static bool read_field(void *context, Span name, Span value, Message *why)
{
    HouseRules *rules = context;
    int choice = 0;
    if (!spelling_choose(name, key_names, KEY_COUNT, "key", &choice, why))
        return false;
    const Key key = (Key)choice;
    switch (key) {
    case KEY_NAME:
        return read_words(key, value, rules->name, sizeof rules->name, why);
    case KEY_MESSAGE:
        return read_words(key, value, rules->message, sizeof rules->message, why);
    case KEY_RULES:
        return read_rule(&rules->rules, value, why);
    case KEY_PLAYERS:
        return read_whole(key, value, MOST_PLAYERS, &rules->players, why);
    case KEY_IDLE:
        return read_whole(key, value, MOST_IDLE_SECONDS, &rules->idle_seconds, why);
    case KEY_ROUND:
        return read_whole(key, value, LONGEST_ROUND_SECONDS, &rules->race.seconds, why);
    case KEY_RACE:
        return read_source(value, &rules->race.source, why);
    case KEY_WORKSHOP:
        return read_workshop(value, &rules->workshop, why);
    case KEY_PORT:
        return read_whole(key, value, UINT16_MAX, &rules->port, why);
    default:
        return read_address(&rules->addresses, fields_stamp(value), why);
    }
}

/* Only the command line names packs, so that the file means the same on any machine. */
static bool read_option(void *context, Span name, Span value, Message *why)
{
    if (!span_is(name, "pack"))
        return read_field(context, name, value, why);
    file_list_add(&((HouseRules *)context)->packs, value);
    return true;
}

bool house_rules_add_option(Buffer *options, const char *name, const char *value, Message *why)
{
    HouseRules trial = {0};
    const bool is_sound =
        (!strpbrk(value, "\r\n") || message_set(why, "%s may not have a line break in it", name)) &&
        read_option(&trial, span_of(name), span_of(value), why);
    house_rules_free(&trial);
    buffer_printf(options, "%s: %s\n", name, value);
    return is_sound;
}

/* It is empty if there is no such file. */
static Buffer read_file(const char *arcade, const char *name, Faults *faults)
{
    const Path path = path_of("%s/%s", arcade, name);
    Buffer text = {0};
    if (file_exists(path.text))
        file_read_stored(path.text, &text, faults);
    return text;
}

static void find_packs(HouseRules *rules, const char *arcade)
{
    const Path folder = path_of("%s/" HOUSE_PACKS_FOLDER, arcade);
    FileList names = file_list(folder.text, "");
    rules->given_packs = rules->packs.count;
    for (int i = 0; i < names.count; i++) {
        const Path pack = path_real(path_of("%s/%s", folder.text, names.names[i]).text);
        if (file_is_folder(pack.text))
            file_list_add(&rules->packs, span_of(pack.text));
    }
    file_list_free(&names);
}

HouseRules house_rules_load(const char *arcade, const Buffer *options, Buffer *faults)
{
    HouseRules rules = {.players = DEFAULT_PLAYERS,
                        .idle_seconds = DEFAULT_IDLE_SECONDS,
                        .port = DEFAULT_PORT,
                        .race = {DEFAULT_ROUND_SECONDS, RACE_ALL}};
    Faults found = {0};
    Buffer text = read_file(arcade, HOUSE_FILE, &found);
    fields_parse(span_of_buffer(&text), &house_format, read_field, &rules, &found);
    faults_warn_of_encoding(&found, span_of_buffer(&text));
    faults_write(faults, path_of("%s/" HOUSE_FILE, arcade).text, &found);
    buffer_free(&text);

    FileList addresses = rules.addresses;
    rules.addresses = (FileList){0};
    text = options ? buffer_copy(options) : read_file(arcade, "options", &found);
    fields_parse(span_of_buffer(&text), &house_format, read_option, &rules, &found);
    faults_write(faults, path_of("%s/options", arcade).text, &found);
    buffer_free(&text);
    if (rules.addresses.count > 0)
        file_list_free(&addresses);
    else
        rules.addresses = addresses;
    if (rules.addresses.count == 0)
        file_list_add(&rules.addresses, span_of("127.0.0.1"));
    find_packs(&rules, arcade);
    return rules;
}

void house_rules_free(HouseRules *rules)
{
    buffer_free(&rules->rules);
    file_list_free(&rules->addresses);
    file_list_free(&rules->packs);
}

bool house_rules_keep_options(const char *arcade, const Buffer *options, bool *have_changed,
                              Message *why)
{
    Faults faults = {0};
    Buffer kept = read_file(arcade, "options", &faults);
    *have_changed = strcmp(buffer_text(&kept), buffer_text(options)) != 0;
    buffer_free(&kept);
    faults_free(&faults);
    return !*have_changed ||
           file_write(path_of("%s/options", arcade).text, span_of_buffer(options), why);
}

bool house_rules_offer_file(const char *arcade, Message *why)
{
    const Path path = path_of("%s/" HOUSE_FILE, arcade);
    return file_exists(path.text) || file_write(path.text, span_of(blank_file), why);
}

static Span key_of(Span line)
{
    Span key = {"", 0};
    span_cut(&line, ':', &key);
    return span_trim(key);
}

Buffer house_rules_file_with_options(const char *arcade)
{
    Faults faults = {0};
    Buffer own = read_file(arcade, HOUSE_FILE, &faults);
    Buffer options = read_file(arcade, "options", &faults);
    Buffer text = {0};
    for (Lines lines = lines_of(span_of_buffer(&own)); lines_next(&lines);) {
        char key[16];
        bool is_overruled = false;
        span_copy(key_of(lines.line), key, sizeof key);
        for (Lines option = lines_of(span_of_buffer(&options)); lines_next(&option);)
            is_overruled |= span_is(key_of(option.line), key);
        buffer_printf(&text, "%s%.*s\n", is_overruled ? "#" : "", (int)lines.line.length,
                      lines.line.at);
    }
    for (Lines option = lines_of(span_of_buffer(&options)); lines_next(&option);)
        if (!span_is(key_of(option.line), "pack"))
            buffer_printf(&text, "%.*s\n", (int)option.line.length, option.line.at);
    buffer_free(&own);
    buffer_free(&options);
    faults_free(&faults);
    return text;
}

void house_rules_write_about(Buffer *out, const HouseRules *rules)
{
    if (rules->message[0])
        buffer_printf(out, "%s\n%s", rules->message, rules->rules.length ? "\n" : "");
    if (rules->rules.length)
        buffer_printf(out, "The rules here:\n%s", buffer_text(&rules->rules));
}
