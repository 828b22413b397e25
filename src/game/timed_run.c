#include "game/timed_run.h"

#include "base/hash.h"

TimedRun timed_run_start(const Pack *pack, int chapter)
{
    TimedRun run = {.pack = pack, .chapter = chapter, .is_fair = true};
    const PackEntry *entries = pack->entries;
    while (chapter != WHOLE_GAME && entries[run.first].chapter != chapter)
        run.first++;
    for (run.end = run.first; run.end < pack_length(pack); run.end++)
        if (chapter == WHOLE_GAME ? entries[run.end].unlock_gems > 0
                                  : entries[run.end].chapter != chapter)
            break;
    return run;
}

int timed_run_next(const TimedRun *run, int index)
{
    do
        index++;
    while (index < run->end && run->pack->entries[index].role != LEVEL_ON_PATH);
    return index;
}

void timed_run_add(TimedRun *run, const Attempt *attempt)
{
    const World *world = attempt_world(attempt);
    run->ticks = min_int(run->ticks + world->tick, MAX_COUNT);
    run->deaths += world->deaths;
    run->is_fair &= attempt->kind == RUN_FAIR;
}

static Revision levels_of(const TimedRun *run)
{
    Revision levels = HASH_START;
    for (int i = run->first; i < run->end; i = timed_run_next(run, i)) {
        const Revision revision = run->pack->entries[i].id.revision;
        levels = hash_word(hash_word(levels, (uint32_t)revision), (uint32_t)(revision >> 32));
    }
    return levels;
}

int timed_run_best(const TimedRun *run, const Progress *progress)
{
    return progress_timed(progress, levels_of(run)).best_ticks;
}

void timed_run_finish(const TimedRun *run, Profile *profile)
{
    profile_add_timed(profile,
                      (TimedRecord){levels_of(run), 1, run->is_fair ? run->ticks : 0, false});
}

bool timed_run_is_flawless(const Pack *pack, int chapter, const Progress *progress)
{
    const TimedRun run = timed_run_start(pack, chapter);
    return progress_timed(progress, levels_of(&run)).is_flawless;
}

void timed_run_watch_for_flawless(Profile *profile, const Attempt *attempt, unsigned events)
{
    const PackLevel *played = &attempt->played;
    if (events & DID_DIE)
        progress_free(&profile->since_death);
    if (!(events & DID_WIN) || attempt_world(attempt)->deaths > 0 || attempt->kind != RUN_FAIR ||
        !played->pack || played->entry.chapter == 0)
        return;
    progress_add(&profile->since_death, &(Record){.id = played->entry.id, .wins = 1});
    const TimedRun run = timed_run_start(played->pack, played->entry.chapter);
    for (int i = run.first; i < run.end; i = timed_run_next(&run, i))
        if (!progress_find(&profile->since_death, &run.pack->entries[i].id))
            return;
    if (progress_timed(&profile->progress, levels_of(&run)).is_flawless)
        return;
    profile_add_timed(profile, (TimedRecord){.levels = levels_of(&run), .is_flawless = true});
    profile_add_notice(profile, "Flawless! You have won this whole world without a death.");
}
