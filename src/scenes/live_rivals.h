/* Which of the others in a level a guest sees, and where they are now. */
#pragma once

#include "arcade/live/presence_table.h"
#include "view/world/rivals.h"

/* Zeroed, it is empty. */
typedef struct {
    int seats[MAX_RIVALS];
    int seat_count;
    int present; /* how many others are in the level, seen or not */
    int64_t chosen_ms;
} LiveRivals;

/*
 * Fills `rivals` from the presences, for the player `self` who has that world. Of too many, a racer
 * sees those nearest in the standings, and anyone else those nearest in the level.
 */
void live_rivals_read(LiveRivals *live, const PresenceTable *presences, const Sitter *self,
                      const World *world, Rivals *rivals);
/* Differs whenever the picture of them may. */
uint64_t rivals_hash(const Rivals *rivals);
