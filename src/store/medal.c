#include "store/medal.h"

const char *const medal_names[MEDAL_COUNT] = {"", "bronze", "silver", "gold", "platinum"};

Medal medal_for(int ticks, int par_ticks, int record_ticks)
{
    if (ticks > 0 && ticks < record_ticks)
        return MEDAL_PLATINUM;
    if (ticks == 0 || par_ticks == 0)
        return MEDAL_NONE;
    if (ticks <= par_ticks)
        return MEDAL_GOLD;
    return ticks <= par_ticks + par_ticks / 2 ? MEDAL_SILVER : MEDAL_BRONZE;
}
