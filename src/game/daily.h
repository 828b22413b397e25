/* The daily level, which follows from the date alone, and what a player has done at it. */
#pragma once

#include "base/day.h"
#include "game/attempt.h"
#include "game/profile.h"
#include "game/random_level.h"
#include "store/catalogue.h"

#define DAILY_DATE_ADVICE "must be a date from 1970 on, such as 2027-01-31"

/* One visit to a day's level. It starts zeroed. */
typedef struct {
    bool is_on_its_day; /* the latest win, which so kept the streak up */
    int shared_ticks;   /* of the win in the line to share, or 0 */
    size_t line_start;  /* of that line, in the profile's parting words */
} DailyRun;

/*
 * The level of a map that has just been made. The map is kept, so that a result outlives any change
 * to the generator. A damaged one in its place is set aside.
 */
PackLevel daily_keep(Profile *profile, const Catalogue *catalogue, Day day, const Buffer *map);
/* Days in a row that were won on the day, up to today; or to yesterday, if today is not yet. */
int daily_streak(const Progress *progress, Day today);
/*
 * Counts the day, if the run ended on it or was under way at its midnight. It leaves a line to
 * share for the best win of the visit.
 */
void daily_run_win(DailyRun *run, const Attempt *attempt, Profile *profile, int64_t wall_ms);
