#include "format/level.h"

#include <stdlib.h>
#include <string.h>

#include "format/music.h"
#include "format/theme_reader.h"

/* A sign can be read from this far away, in cells. */
enum { SIGN_COLS = 9, SIGN_ROWS = 3 };

const char *const goal_names[GOAL_COUNT] = {"exit", "edge", "none", "gems", "bird"};

void level_copy(Level *copy, const Level *level)
{
    *copy = *level;
    copy->map = map_copy(&level->map);
    copy->markers = markers_copy(&level->markers);
    copy->rules.sets = script_copy(&level->rules.sets);
    copy->theme_text = buffer_copy(&level->theme_text);
    copy->music_text = buffer_copy(&level->music_text);
    copy->text = buffer_copy(&level->text);
}

void level_free(Level *level)
{
    map_free(&level->map);
    markers_free(&level->markers);
    script_free(&level->rules.sets);
    buffer_free(&level->theme_text);
    buffer_free(&level->music_text);
    buffer_free(&level->text);
}

bool level_has_own_theme(const Level *level)
{
    return strchr(level->theme, '.');
}

bool level_has_own_music(const Level *level)
{
    return strchr(level->music, '.');
}

void level_theme(const Level *level, Theme *theme)
{
    Faults faults = {0};
    const char *text = level->theme_text.length ? level->theme_text.data
                                                : embedded_text(embedded_themes, level->theme);
    theme_parse(theme, span_of(text ? text : embedded_text(embedded_themes, DEFAULT_THEME)),
                &faults);
    assert(faults.count == 0);
}

const char *level_music(const Level *level)
{
    const char *const names[] = {level->music, level->theme, DEFAULT_THEME};
    const char *text = level->music_text.length ? level->music_text.data : NULL;
    for (int i = 0; i < COUNT_OF(names) && !text; i++)
        text = embedded_text(embedded_music, names[i]);
    return text;
}

const char *level_sign_near(const Level *level, Spot spot)
{
    const char *text = NULL;
    int least = 0;
    for (int down = -SIGN_ROWS; down <= SIGN_ROWS; down++) {
        for (int across = -SIGN_COLS; across <= SIGN_COLS; across++) {
            const Spot near = {spot.col + across, spot.row + down};
            const int distance = abs(across) + 2 * abs(down);
            if (map_tile(&level->map, near) == TILE_SIGN && (!text || distance < least)) {
                text = level->markers.list[map_number(&level->map, near)].words;
                least = distance;
            }
        }
    }
    return text;
}

Preset level_preset(const Level *level, const Rules *choice)
{
    if (choice && choice->has_preset)
        return choice->preset;
    return level->rules.has_preset ? level->rules.preset : PRESET_DEFAULT;
}

bool level_tuning(const Level *level, const Rules *choice, Tuning *tuning, Message *why)
{
    *tuning = preset_tuning(level_preset(level, choice));
    tuning->is_for_two = level->map.is_for_two;
    rules_apply(&level->rules, tuning, why);
    return !choice || rules_apply(choice, tuning, why);
}

Tuning level_own_tuning(const Level *level)
{
    Tuning tuning;
    Message unused;
    level_tuning(level, NULL, &tuning, &unused);
    return tuning;
}
