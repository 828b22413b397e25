#include "format/level.h"

const char *const theme_names[THEME_COUNT] = {"meadow", "cavern", "museum", "glacier", "forge"};

void level_copy(Level *copy, const Level *level)
{
    *copy = *level;
    copy->map = map_copy(&level->map);
    copy->rules.sets = script_copy(&level->rules.sets);
    copy->signs = buffer_copy(&level->signs);
    copy->text = buffer_copy(&level->text);
}

void level_free(Level *level)
{
    map_free(&level->map);
    script_free(&level->rules.sets);
    buffer_free(&level->signs);
    buffer_free(&level->text);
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
