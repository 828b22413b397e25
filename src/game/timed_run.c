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

static LevelKey key_of(const TimedRun *run)
{
    LevelKey key = {.revision = HASH_START};
    text_printf(key.name, sizeof key.name, "timed-run.%d", run->chapter);
    for (int i = run->first; i < run->end; i++) {
        const Revision revision = run->pack->entries[i].key.revision;
        key.revision =
            hash_word(hash_word(key.revision, (uint32_t)revision), (uint32_t)(revision >> 32));
    }
    return key;
}

int timed_run_best(const TimedRun *run, const Progress *progress)
{
    const LevelKey key = key_of(run);
    return progress_of(progress, &key).best_ticks;
}

void timed_run_finish(const TimedRun *run, Profile *profile)
{
    profile_add_progress(
        profile,
        &(Record){.key = key_of(run), .wins = 1, .best_ticks = run->is_fair ? run->ticks : 0});
}
