#include "game/unlocks.h"

#include "game/medal.h"

PackTotals unlocks_totals(const Progress *progress, const Pack *pack)
{
    PackTotals totals = {.levels = pack_length(pack)};
    for (const PackEntry *level = pack->entries; level < pack->entries + totals.levels; level++) {
        const LevelProgress done = progress_of(progress, &level->id);
        totals.wins += done.wins > 0;
        totals.timed += done.best_ticks > 0;
        totals.golds += medal_for(done.best_ticks, level) >= MEDAL_GOLD;
        totals.platinums += medal_for(done.best_ticks, level) == MEDAL_PLATINUM;
        totals.best_ticks = min_int(totals.best_ticks + done.best_ticks, MAX_COUNT);
        totals.deaths = min_int(totals.deaths + done.deaths, MAX_COUNT);
        totals.gems += min_int(done.gems, level->gem_count);
        totals.unlocking_gems += min_int(max_int(done.gems, done.earlier_gems), level->gem_count);
        totals.all_gems += level->gem_count;
        totals.secrets += done.has_secret && level->has_secret;
        totals.all_secrets += level->has_secret;
    }
    return totals;
}

int unlocks_gems_wanted(const Progress *progress, const Pack *pack, int index)
{
    const PackEntry *level = &pack->entries[index];
    if (level->unlock_gems == 0 || level->chapter == 0 ||
        progress_of(progress, &level->id).wins > 0)
        return 0;
    return max_int(0, level->unlock_gems - unlocks_totals(progress, pack).unlocking_gems);
}

int unlocks_next_level(const Progress *progress, const Pack *pack)
{
    for (int i = 0; i < pack_length(pack); i++)
        if (progress_of(progress, &pack->entries[i].id).wins == 0 &&
            !unlocks_gems_wanted(progress, pack, i))
            return i;
    return 0;
}

bool unlocks_is_finale(const Pack *pack, int index)
{
    return index + 1 == pack_length(pack) ||
           (!pack->entries[index].unlock_gems && pack->entries[index + 1].unlock_gems);
}

int unlocks_levels_left(const Progress *progress, const Pack *pack, int index)
{
    const bool counts_locked = pack->entries[index].unlock_gems > 0;
    int left = 0;
    for (int i = 0; i < pack_length(pack); i++)
        left += (counts_locked || !pack->entries[i].unlock_gems) &&
                progress_of(progress, &pack->entries[i].id).wins == 0;
    return left;
}

bool unlocks_earns_ending(const Progress *progress, const Pack *pack, int index)
{
    const bool is_first_win = progress_of(progress, &pack->entries[index].id).wins == 1;
    return unlocks_levels_left(progress, pack, index) == 0 &&
           (is_first_win || unlocks_is_finale(pack, index));
}
