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
} PackTotals;

PackTotals unlocks_totals(const Progress *progress, const Pack *pack);
/* The best that was ever won on its present drawing, whatever its par has become. */
Medal unlocks_medal(const LevelProgress *done, const PackEntry *level);

/* How many more gems the menu asks for before it opens that level; or 0. */
int unlocks_gems_wanted(const Progress *progress, const Pack *pack, int index);
/* For want of those gems; or, if it is a hard side, of its world's secret. */
bool unlocks_is_locked(const Progress *progress, const Pack *pack, int index);
/* The first that is open and not yet won, with side levels last; or else the very first. */
int unlocks_next_level(const Progress *progress, const Pack *pack);
/* The next in the list that is no side level; or -1. */
int unlocks_level_after(const Pack *pack, int index);
/* Side levels aside: whether it is the last of those that need no gems, or the last of all. */
bool unlocks_is_finale(const Pack *pack, int index);
/* Whether the ending was seen before the level that is now the finale was there to be won. */
bool unlocks_has_new_finale(const Progress *progress, const Pack *pack);
/* How many levels have yet to be won before an ending can follow that one. */
int unlocks_levels_left(const Progress *progress, const Pack *pack, int index);
/* After a win at that level: whether none is left, and it is a finale or was the last one left. */
bool unlocks_earns_ending(const Progress *progress, const Pack *pack, int index);
