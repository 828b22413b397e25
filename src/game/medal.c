#include "game/medal.h"

const char *const medal_names[MEDAL_COUNT] = {"", "bronze", "silver", "gold"};

Medal medal_for(int ticks, int par_ticks)
{
    if (ticks == 0 || par_ticks == 0)
        return MEDAL_NONE;
    if (ticks <= par_ticks)
        return MEDAL_GOLD;
    return ticks <= par_ticks + par_ticks / 2 ? MEDAL_SILVER : MEDAL_BRONZE;
}
