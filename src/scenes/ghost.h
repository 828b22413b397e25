/* A recorded run that is raced against, and how far ahead of the player it is. */
#ifndef GRAPNEL_SCENES_GHOST_H
#define GRAPNEL_SCENES_GHOST_H

#include "core/timeline.h"

typedef struct {
    Timeline timeline;
    Vec *path; /* its place at each tick */
    int path_ticks;
    bool wins;
    int matched_tick; /* when it was last where the player is */
    int gap_ticks;    /* above 0 if the player is behind */
} Ghost;

Ghost *ghost_new(const Map *map, const Script *script);
void ghost_free(Ghost *ghost);
/* Brings it to the player's tick, whichever way time has gone. */
void ghost_follow(Ghost *ghost, const World *player);

#endif
