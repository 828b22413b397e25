/*
 * Platinum for beating the fastest known time, gold within par, silver within half as much again,
 * and bronze for any other fair win.
 */
#pragma once

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_PLATINUM,
    MEDAL_COUNT
} Medal;

extern const char *const medal_names[MEDAL_COUNT];

/* None if there is no time, or no par. */
Medal medal_for(int ticks, int par_ticks, int record_ticks);

static inline Medal medal_better(Medal a, Medal b)
{
    return a > b ? a : b;
}
