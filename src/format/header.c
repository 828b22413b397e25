#include "format/header.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/document.h"
#include "format/marker.h"
#include "format/music.h"
#include "format/theme_reader.h"
#include "format/units.h"

static bool read_time(int *time_ticks, const char *name, Span value, Message *why)
{
    Span seconds_text = value;
    Span minutes_text;
    int minutes = 0;
    double seconds = 0;
    if (span_cut(&seconds_text, ':', &minutes_text) && !span_whole(minutes_text, 0, 1440, &minutes))
        seconds_text = span_of("");
    if (span_number(seconds_text, &seconds) && seconds >= 0 &&
        (seconds < 60 || seconds_text.at == value.at)) {
        const double ticks = (60.0 * minutes + seconds) * TICKS_PER_SECOND + 0.5;
        *time_ticks = ticks < MAX_RUN_TICKS + 1 ? (int)ticks : 0;
    } else if (!span_number(value, &seconds)) {
        units_parse_ticks(value, 1, MAX_RUN_TICKS, time_ticks);
    }
    return *time_ticks > 0 ||
           message_set(why, "%s must be a time of up to 24 hours, such as 45 or 1:30, not '%.*s'",
                       name, SPAN_SHOWN(value));
}

static bool read_par(Level *level, Span value, Message *why)
{
    return read_time(&level->par_ticks, "par", value, why);
}

static bool read_record(Level *level, Span value, Message *why)
{
    return read_time(&level->record_ticks, "record", value, why);
}

static bool read_unlock(Level *level, Span value, Message *why)
{
    enum { MOST_GEMS = 100000 };
    return span_whole(value, 0, MOST_GEMS, &level->unlock_gems) ||
           message_set(why, "unlock is a number of gems, up to %d; not '%.*s'", MOST_GEMS,
                       SPAN_SHOWN(value));
}

static bool read_physics(Level *level, Span value, Message *why)
{
    level->rules.has_preset = rules_parse_preset(value, &level->rules.preset, why);
    return level->rules.has_preset;
}

static bool read_camera(Level *level, Span value, Message *why)
{
    static const char *const names[CAMERA_COUNT] = {"static", "rolling", "auto"};
    int choice = CAMERA_AUTO;
    const bool known = spelling_choose(value, names, CAMERA_COUNT, "camera", &choice, why);
    level->camera = (CameraMode)choice;
    return known;
}

static bool read_role(Level *level, Span value, Message *why)
{
    static const char *const names[LEVEL_ROLE_COUNT] = {"path", "finale", "open", "hard"};
    int choice = LEVEL_ON_PATH;
    const bool known = spelling_choose(value, names, LEVEL_ROLE_COUNT, "role", &choice, why);
    level->role = (LevelRole)choice;
    return known;
}

static bool read_goal(Level *level, Span value, Message *why)
{
    int choice = GOAL_NONE; /* so that a misspelling does not also ask for an exit */
    const bool known = spelling_choose(value, goal_names, GOAL_COUNT, "goal", &choice, why);
    level->map.goal = (Goal)choice;
    return known;
}

static bool read_climbers(Level *level, Span value, Message *why)
{
    int count = MAX_CLIMBERS; /* so that a mistake does not also refuse the tether's tunables */
    const bool known = span_whole(value, 1, MAX_CLIMBERS, &count);
    level->map.is_for_two = count == MAX_CLIMBERS;
    return known || message_set(why, "climbers is 1 or 2, not '%.*s'", SPAN_SHOWN(value));
}

static bool read_name_or_file(char name[NAME_SIZE], const Embedded *shipped, const char *suffix,
                              Span value, Message *why)
{
    const size_t stem = value.length - strlen(suffix);
    const bool is_file = value.length > strlen(suffix) && span_ends(value, suffix);
    if (is_file && (value.length >= NAME_SIZE ||
                    !span_is_made_of((Span){value.at, stem}, LETTERS_AND_DIGITS "-_")))
        return message_set(why,
                           "a %s file lies beside the map, and has only letters, digits, '-' "
                           "and '_' in its name; not '%.*s'",
                           suffix + 1, SPAN_SHOWN(value));
    Message advice;
    if (!is_file && !embedded_has(shipped, suffix + 1, value, &advice))
        return message_set(why, "%s (a %s file of your own ends in %s)", advice.text, suffix + 1,
                           suffix);
    span_copy(value, name, NAME_SIZE);
    return true;
}

static bool read_theme(Level *level, Span value, Message *why)
{
    return read_name_or_file(level->theme, embedded_themes, THEME_SUFFIX, value, why);
}

static bool read_music(Level *level, Span value, Message *why)
{
    return read_name_or_file(level->music, embedded_music, MUSIC_SUFFIX, value, why);
}

static bool read_hour(Level *level, Span value, Message *why)
{
    Span words = value;
    const bool has_first = span_whole(span_word(&words), 0, LAST_HOUR, &level->first_hour);
    level->last_hour = level->first_hour;
    return (has_first &&
            (words.length == 0 || (span_is(span_word(&words), "to") &&
                                   span_whole(words, 0, LAST_HOUR, &level->last_hour)))) ||
           message_set(why, "hour is a number from 0 to %d, or two such as '60 to 100'; not '%.*s'",
                       LAST_HOUR, SPAN_SHOWN(value));
}

#define TEXT(field) NULL, offsetof(Level, field), sizeof(((Level *)0)->field)
#define VALUE(read) read, 0, 0

const HeaderKey header_keys[] = {
    {"name", TEXT(name), "the level's title"},
    {"author", TEXT(author), "who made it"},
    {"hint", TEXT(hint), "shown at the bottom; {jump} and the like name a key"},
    {"par", VALUE(read_par), "the time for a gold medal, in seconds or as M:SS"},
    {"record", VALUE(read_record), "the fastest known time; beating it earns platinum"},
    {"unlock", VALUE(read_unlock), "how many of its pack's gems open it in the menu"},
    {"role", VALUE(read_role), "in its world: path, finale, open or hard"},
    {"table", TEXT(table), "any word, to keep its times apart from those of a copy"},
    {"theme", VALUE(read_theme),
     "meadow, cavern, museum, glacier, forge, loft, crags, or NAME.theme"},
    {"music", VALUE(read_music), "that of another theme, or a file NAME.music"},
    {"hour", VALUE(read_hour),
     "how late in the theme's day: 0 to 100, or a change such as 60 to 100"},
    {"camera", VALUE(read_camera), "static, rolling or auto"},
    {"goal", VALUE(read_goal), "exit, gems, edge, bird or none"},
    {"climbers", VALUE(read_climbers), "2 for a pair on one rope, who both start at the @"},
    {"physics", VALUE(read_physics), "a preset, such as acrobat, modern or classic"},
};
const int header_key_count = COUNT_OF(header_keys);

/* Keys are numbered: header_keys, and then the tunables. -1 is none. */
static int number_of(Span key)
{
    for (int i = 0; i < header_key_count; i++)
        if (span_is(key, header_keys[i].name))
            return i;
    const Tunable *tunable = rules_find_tunable(key);
    return tunable ? header_key_count + (int)(tunable - tunables) : -1;
}

static bool read_value(Level *level, int number, Span value, Message *why)
{
    if (number < header_key_count) {
        const HeaderKey *key = &header_keys[number];
        if (key->read)
            return key->read(level, span_uncommented(value), why);
        span_copy(value, (char *)level + key->offset, key->size);
        return true;
    }
    const Tunable *tunable = &tunables[number - header_key_count];
    float amount = 0;
    if (!rules_parse_value(tunable, span_uncommented(value), &amount, why))
        return false;
    script_set(&level->rules.sets, tunable, amount);
    return true;
}

static void complain_of_key(const Lines *lines, Span key, Faults *faults)
{
    Spelling spelling = spelling_of(key);
    Message why;
    Tile tile;
    for (int i = 0; i < header_key_count; i++)
        spelling_offer(&spelling, header_keys[i].name);
    rules_offer_tunables(&spelling);
    spelling_complain(&spelling, "header key", &why);
    if (key.length == 1 && tile_from_symbol((uint8_t)key.at[0], &tile))
        message_set(&why, "'%c' is a tile (%s), so choose another letter for this marker",
                    key.at[0], tile_kinds[tile].name);
    fault_at(faults, lines, key, "%s", why.text);
}

static void check_tunables(const Level *level, const int *line_of, Faults *faults)
{
    const Tuning tuning = level_own_tuning(level);
    Message why;
    for (int i = 0; i < tunable_count; i++)
        if (line_of[i] && !rules_check_use(&tuning, &tunables[i], &why))
            fault_add(faults, line_of[i], 1, "%s", why.text);
}

static void read_line(Level *level, const Lines *lines, int *line_of, Faults *faults)
{
    Span key;
    Span value;
    Message why;
    uint32_t symbol = 0;
    if (!document_split(lines->line, &key, &value))
        return;
    const bool is_marker = marker_symbol_of(key, &symbol);
    const Marker *marker = is_marker ? markers_find(&level->markers, symbol) : NULL;
    const int number = number_of(key);
    const int first_line = marker ? marker->line : number < 0 ? 0 : line_of[number];
    if (!is_marker && number < 0)
        complain_of_key(lines, key, faults);
    else if (first_line)
        fault_at(faults, lines, key, "a second '%.*s'; the first is on line %d, so remove one",
                 SPAN_SHOWN(key), first_line);
    else if (is_marker ? !markers_read(&level->markers, symbol, value, lines->number, &why)
                       : !read_value(level, number, value, &why))
        fault_at(faults, lines, value, "%s", why.text);
    if (number >= 0 && !first_line)
        line_of[number] = lines->number;
}

void header_read(Level *level, Span header, Faults *faults)
{
    int *line_of = memory_zeroed((size_t)header_key_count + (size_t)tunable_count, sizeof *line_of);
    for (Lines lines = lines_of(header); !faults->dropped && lines_next(&lines);)
        read_line(level, &lines, line_of, faults);
    level->theme_line = line_of[number_of(span_of("theme"))];
    level->music_line = line_of[number_of(span_of("music"))];
    const bool preset_is_misspelt =
        line_of[number_of(span_of("physics"))] && !level->rules.has_preset;
    if (!preset_is_misspelt)
        check_tunables(level, line_of + header_key_count, faults);
    free(line_of);
}
