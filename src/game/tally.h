/* What a player has done in a whole pack, and which of its levels that opens. */
#pragma once

#include "store/pack.h"
#include "store/progress.h"

typedef struct {
    int levels, wins, timed, golds, platinums;
    int best_ticks; /* of the levels that are timed, added up */
    int deaths;
    int gems, all_gems, secrets, all_secrets;
    int unlocking_gems; /* with those that were found before a level was redrawn */
} Tally;

Tally tally_of(const Progress *progress, const Pack *pack);
/* How many more gems the menu asks for before it opens that level; or 0. */
int tally_gems_wanted(const Progress *progress, const Pack *pack, int index);
/* Whether it is the last of the levels that need no gems, or the last of all. */
bool tally_is_finale(const Pack *pack, int index);
