/* A recorded run that is raced against: how far ahead it is now, and was at each checkpoint. */
#pragma once

#include "run/playback.h"

enum { GHOST_MATCH_TICKS = 20 }; /* how often the gap is worked out */

typedef struct {
    Vec *path; /* its place at each tick; infinite while it is dead, and once it has won */
    int path_ticks;
    bool wins, dies;  /* at the end of its path */
    int matched_tick; /* when it was last where the player is */
    int gap_ticks;    /* above 0 if the player is behind */
} Ghost;

Ghost *ghost_new(const Map *map, const Script *script);
void ghost_free(Ghost *ghost);
/* NULL if it is not to be seen then. */
const Vec *ghost_place(const Ghost *ghost, int tick);
/* Brings the gap up to the player's tick, whichever way time has gone. */
void ghost_follow(Ghost *ghost, const World *player);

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
