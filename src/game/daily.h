/* The daily level, which follows from the date alone, and what a player has done at it. */
#pragma once

#include "base/day.h"
#include "game/attempt.h"
#include "game/profile.h"
#include "generate/recipe.h"

#define DAILY_DATE_ADVICE "must be a date from 1970 on, such as 2027-01-31"

/* One visit to a day's level. Zeroed, there is none. */
typedef struct {
    bool is_daily;
    bool is_on_its_day; /* when it was opened, so that a win keeps the streak up */
    Day day;
    int shared_ticks;  /* of the win in the line to share, or 0 */
    size_t line_start; /* of that line, in the profile's parting words */
} DailyRun;

Seed daily_seed(Day day);
/*
 * A day's map is kept once it is made, so that a result outlives any change to the generator. False
 * if none has been kept, or it is damaged. The level must be freed either way.
 */
bool daily_load(const Profile *profile, Day day, PackLevel *loaded);
/* The level of a map that has just been made. A damaged one in its place is set aside. */
PackLevel daily_keep(Profile *profile, Day day, const Buffer *map);
/* Days in a row that were won on the day, up to today; or to yesterday, if today is not yet. */
int daily_streak(const Progress *progress, Day today);

DailyRun daily_run_start(Day day, Day today);
/* Counts the day, and leaves a line to share for the best win of the visit. */
void daily_run_win(DailyRun *run, const Attempt *attempt, Profile *profile);
