/* When a run came to each checkpoint, and how another compares with it there. */
#pragma once

#include "run/playback.h"

/* Zeroed, it has nothing to compare with. */
typedef struct {
    int ticks[MAX_CHECKPOINTS]; /* or 0, for one that the run never touched */
    bool compared[MAX_CHECKPOINTS];
    int split_tick; /* of the latest comparison, or 0 */
    int gap_ticks;  /* at it: above 0 if the player was behind */
} Splits;

Splits splits_of(const Map *map, const Script *recorded);
/* After each step of the player's world. Only the first touch of a checkpoint counts. */
void splits_follow(Splits *splits, const World *player);
