/* What a won run could do better: its releases, and where it lost most to another run. */
#pragma once

#include "run/playback.h"

typedef struct {
    int releases, clean_releases; /* both 0 under physics that has no clean release */

    /* The stretch is between two checkpoints that both runs touched. It is 0 if none was lost in.
     */
    int stretch, stretch_count;
    int lost_ticks;
    int own_tick, rival_tick; /* at which each run begins it */
} Coaching;

/* Both are recorded runs. The rival may have no ticks, and counts only if it wins. */
Coaching coach_review(const Map *map, const Script *own, const Script *rival);
