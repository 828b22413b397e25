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
    for (int i = run->first; i < run->end; i++) {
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
    profile_add_timed(profile, (TimedRecord){levels_of(run), 1, run->is_fair ? run->ticks : 0});
}
