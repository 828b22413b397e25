#include "game/tally.h"

#include "game/medal.h"

Tally tally_of(const Progress *progress, const Pack *pack)
{
    Tally tally = {.levels = pack_length(pack)};
    for (const PackEntry *level = pack->entries; level < pack->entries + tally.levels; level++) {
        const LevelProgress done = progress_of(progress, &level->key);
        tally.wins += done.wins > 0;
        tally.timed += done.best_ticks > 0;
        tally.golds += medal_for(done.best_ticks, level) >= MEDAL_GOLD;
        tally.platinums += medal_for(done.best_ticks, level) == MEDAL_PLATINUM;
        tally.best_ticks = min_int(tally.best_ticks + done.best_ticks, MAX_COUNT);
        tally.deaths = min_int(tally.deaths + done.deaths, MAX_COUNT);
        tally.gems += min_int(done.gems, level->gem_count);
        tally.unlocking_gems += min_int(max_int(done.gems, done.earlier_gems), level->gem_count);
        tally.all_gems += level->gem_count;
        tally.secrets += done.has_secret && level->has_secret;
        tally.all_secrets += level->has_secret;
    }
    return tally;
}

int tally_gems_wanted(const Progress *progress, const Pack *pack, int index)
{
    const PackEntry *level = &pack->entries[index];
    if (level->unlock_gems == 0 || level->world == 0 || progress_of(progress, &level->key).wins > 0)
        return 0;
    return max_int(0, level->unlock_gems - tally_of(progress, pack).unlocking_gems);
}

int tally_next_level(const Progress *progress, const Pack *pack)
{
    for (int i = 0; i < pack_length(pack); i++)
        if (progress_of(progress, &pack->entries[i].key).wins == 0 &&
            !tally_gems_wanted(progress, pack, i))
            return i;
    return 0;
}

bool tally_is_finale(const Pack *pack, int index)
{
    return index + 1 == pack_length(pack) ||
           (!pack->entries[index].unlock_gems && pack->entries[index + 1].unlock_gems);
}

int tally_levels_left(const Progress *progress, const Pack *pack, int index)
{
    const bool counts_locked = pack->entries[index].unlock_gems > 0;
    int left = 0;
    for (int i = 0; i < pack_length(pack); i++)
        left += (counts_locked || !pack->entries[i].unlock_gems) &&
                progress_of(progress, &pack->entries[i].key).wins == 0;
    return left;
}

bool tally_earns_ending(const Progress *progress, const Pack *pack, int index)
{
    const bool is_first_win = progress_of(progress, &pack->entries[index].key).wins == 1;
    return tally_levels_left(progress, pack, index) == 0 &&
           (is_first_win || tally_is_finale(pack, index));
}
