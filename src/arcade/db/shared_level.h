/*
 * The generated levels that guests share: each day's, and the race's. Each is made once, by a
 * process of its own, so that no guest spends its time or its memory on it.
 */
#pragma once

#include "base/day.h"
#include "generate/recipe.h"
#include "store/pack.h"

enum { RACE_LEVELS_A_DAY = 6 };

typedef struct {
    char text[LEVEL_KEY_SIZE];
} LevelName;

LevelName shared_level_of_day(Day day);
/* `number` is from 1 to RACE_LEVELS_A_DAY. */
LevelName shared_level_of_race(Day day, int number);
/* Whether that is such a level's name. */
bool shared_level_seed(const char *name, Seed *seed);

/* False if it has not been made. The level must be freed either way. */
bool shared_level_load(const char *arcade, const char *name, PackLevel *loaded);
/* Has it made, unless it is made already or under way. It does not wait. */
void shared_level_order(const char *arcade, const char *name);
