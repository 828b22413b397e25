/* A recorded run that is raced against, and how far ahead of the player it is. */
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
