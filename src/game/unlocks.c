#include "game/unlocks.h"

static bool is_side(const PackEntry *level)
{
    return level->role == LEVEL_OPEN || level->role == LEVEL_HARD_SIDE;
}

Medal unlocks_medal(const LevelProgress *done, const PackEntry *level)
{
    return medal_better(done->medal, pack_medal_for(level, done->best_ticks));
}

PackTotals unlocks_totals(const Progress *progress, const Pack *pack)
{
    PackTotals totals = {.levels = pack_length(pack)};
    for (const PackEntry *level = pack->entries; level < pack->entries + totals.levels; level++) {
        const LevelProgress done = progress_of(progress, &level->id);
        totals.wins += done.wins > 0;
        totals.timed += done.best_ticks > 0;
        totals.golds += unlocks_medal(&done, level) >= MEDAL_GOLD;
        totals.platinums += unlocks_medal(&done, level) == MEDAL_PLATINUM;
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

/* A world that hides none has nothing to ask for. */
static bool lacks_secret(const Progress *progress, const Pack *pack, int chapter)
{
    for (const PackEntry *level = pack->entries; level < pack->entries + pack->count; level++)
        if (level->chapter == chapter && level->has_secret && level->role != LEVEL_HARD_SIDE &&
            !progress_of(progress, &level->id).has_secret)
            return true;
    return false;
}

bool unlocks_is_locked(const Progress *progress, const Pack *pack, int index)
{
    const PackEntry *level = &pack->entries[index];
    return unlocks_gems_wanted(progress, pack, index) > 0 ||
           (level->role == LEVEL_HARD_SIDE && level->chapter > 0 &&
            progress_of(progress, &level->id).wins == 0 &&
            lacks_secret(progress, pack, level->chapter));
}

int unlocks_next_level(const Progress *progress, const Pack *pack)
{
    for (int sides = 0; sides <= 1; sides++)
        for (int i = 0; i < pack_length(pack); i++)
            if (is_side(&pack->entries[i]) == sides &&
                progress_of(progress, &pack->entries[i].id).wins == 0 &&
                !unlocks_is_locked(progress, pack, i))
                return i;
    return 0;
}

int unlocks_level_after(const Pack *pack, int index)
{
    while (++index < pack_length(pack))
        if (!is_side(&pack->entries[index]))
            return index;
    return -1;
}

bool unlocks_is_finale(const Pack *pack, int index)
{
    const PackEntry *level = &pack->entries[index];
    const int next = unlocks_level_after(pack, index);
    return !is_side(level) &&
           (next < 0 || (!level->unlock_gems && pack->entries[next].unlock_gems));
}

int unlocks_levels_left(const Progress *progress, const Pack *pack, int index)
{
    const bool counts_locked = pack->entries[index].unlock_gems > 0;
    int left = 0;
    for (int i = 0; i < pack_length(pack); i++)
        left += !is_side(&pack->entries[i]) && (counts_locked || !pack->entries[i].unlock_gems) &&
                progress_of(progress, &pack->entries[i].id).wins == 0;
    return left;
}

bool unlocks_earns_ending(const Progress *progress, const Pack *pack, int index)
{
    const bool is_first_win = progress_of(progress, &pack->entries[index].id).wins == 1;
    return !is_side(&pack->entries[index]) && unlocks_levels_left(progress, pack, index) == 0 &&
           (is_first_win || unlocks_is_finale(pack, index));
}

bool unlocks_has_new_finale(const Progress *progress, const Pack *pack)
{
    for (const PackEntry *level = pack->entries; level < pack->entries + pack->count; level++)
        if (level->role == LEVEL_FINALE && progress_of(progress, &level->id).wins == 0)
            return progress_has_seen(progress, STORY_ENDING);
    return false;
}
