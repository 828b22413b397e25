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

bool tally_is_finale(const Pack *pack, int index)
{
    return index + 1 == pack_length(pack) ||
           (!pack->entries[index].unlock_gems && pack->entries[index + 1].unlock_gems);
}
