#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

/*
 * The index is a hash table with a chain of records for each bucket, by level and by revision. A
 * link is one more than a record's place, so that 0 ends a chain.
 */
typedef enum { BY_LEVEL, BY_REVISION, CHAIN_KINDS } Chain;
const char *const story_scene_names[STORY_SCENE_COUNT] = {"opening", "cavern", "museum", "glacier",
                                                          "forge",   "ending", "loft"};

enum { BUCKETS = 4096 };

static int better_time(int a, int b)
{
    return a && b ? min_int(a, b) : max_int(a, b);
}

static void add_gems(GemSet *gems, const GemSet *more)
{
    for (int i = 0; i < COUNT_OF(gems->words); i++)
        gems->words[i] |= more->words[i];
}

static int count_gems(const GemSet *gems, int at_least)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(gems->words); i++)
        for (uint64_t word = gems->words[i]; word; word &= word - 1)
            count++;
    return max_int(count, at_least);
}

static size_t bucket_of(Chain chain, const LevelId *id)
{
    const uint64_t hash = chain == BY_REVISION
                              ? id->revision
                              : hash_text(hash_text(HASH_START, id->pack, strlen(id->pack)),
                                          id->name, strlen(id->name));
    return (size_t)chain * BUCKETS + hash % BUCKETS;
}

static Record *next_in(const Progress *progress, Chain chain, const LevelId *id,
                       const Record *after)
{
    int link = after             ? after->links[chain]
               : progress->index ? progress->index[bucket_of(chain, id)]
                                 : 0;
    while (link) {
        Record *record = &progress->records[link - 1];
        if (chain == BY_LEVEL ? level_id_is_same(&record->id, id)
                              : record->id.revision == id->revision)
            return record;
        link = record->links[chain];
    }
    return NULL;
}

const Record *progress_next_of_level(const Progress *progress, const LevelId *id,
                                     const Record *after)
{
    return next_in(progress, BY_LEVEL, id, after);
}

const Record *progress_next_of_revision(const Progress *progress, Revision revision,
                                        const Record *after)
{
    return revision ? next_in(progress, BY_REVISION, &(LevelId){.revision = revision}, after)
                    : NULL;
}

static Record *find(const Progress *progress, const LevelId *id)
{
    Record *record = next_in(progress, BY_LEVEL, id, NULL);
    while (record && record->id.revision != id->revision)
        record = next_in(progress, BY_LEVEL, id, record);
    return record;
}

const Record *progress_find(const Progress *progress, const LevelId *id)
{
    return find(progress, id);
}

static Record *append(Progress *progress, const LevelId *id)
{
    if (!progress->index)
        progress->index = memory_zeroed((size_t)CHAIN_KINDS * BUCKETS, sizeof *progress->index);
    progress->records =
        memory_reserve(progress->records, &progress->capacity, progress->count + 1, sizeof(Record));
    Record *record = &progress->records[progress->count++];
    *record = (Record){.id = *id};
    for (Chain chain = BY_LEVEL; chain < CHAIN_KINDS; chain++) {
        int *newest = &progress->index[bucket_of(chain, id)];
        record->links[chain] = *newest;
        *newest = (int)progress->count;
    }
    return record;
}

void progress_add(Progress *progress, const Record *change)
{
    Record *found = find(progress, &change->id);
    Record *record = found ? found : append(progress, &change->id);
    record->wins = min_int(record->wins + change->wins, MAX_COUNT);
    record->deaths = min_int(record->deaths + change->deaths, MAX_COUNT);
    record->gems = max_int(record->gems, change->gems);
    record->has_secret |= change->has_secret;
    add_gems(&record->found, &change->found);
    record->best_ticks = better_time(record->best_ticks, change->best_ticks);
    record->medal = medal_better(record->medal, change->medal);
    record->has_moved = change->has_moved;
    record->is_unclaimed = change->is_unclaimed;
}

bool progress_has_day(const Progress *progress, Day day)
{
    for (size_t i = 0; i < progress->day_count; i++)
        if (progress->days[i] == day)
            return true;
    return false;
}

void progress_add_day(Progress *progress, Day day)
{
    if (progress_has_day(progress, day))
        return;
    progress->days = memory_reserve(progress->days, &progress->day_capacity,
                                    progress->day_count + 1, sizeof day);
    progress->days[progress->day_count++] = day;
}

static size_t place_of_timed(const Progress *progress, Revision levels)
{
    size_t place = 0;
    while (place < progress->timed_count && progress->timed[place].levels != levels)
        place++;
    return place;
}

TimedRecord progress_timed(const Progress *progress, Revision levels)
{
    const size_t place = place_of_timed(progress, levels);
    return place < progress->timed_count ? progress->timed[place] : (TimedRecord){.levels = levels};
}

void progress_add_timed(Progress *progress, TimedRecord change)
{
    const TimedRecord old = progress_timed(progress, change.levels);
    const size_t place = place_of_timed(progress, change.levels);
    progress->timed_count += place == progress->timed_count;
    progress->timed = memory_reserve(progress->timed, &progress->timed_capacity,
                                     progress->timed_count, sizeof change);
    progress->timed[place] = (TimedRecord){old.levels, min_int(old.wins + change.wins, MAX_COUNT),
                                           better_time(old.best_ticks, change.best_ticks),
                                           old.is_flawless || change.is_flawless};
}

void progress_add_all(Progress *progress, const Progress *changes)
{
    progress->seen |= changes->seen;
    for (size_t i = 0; i < changes->count; i++)
        progress_add(progress, &changes->records[i]);
    for (size_t i = 0; i < changes->day_count; i++)
        progress_add_day(progress, changes->days[i]);
    for (size_t i = 0; i < changes->timed_count; i++)
        progress_add_timed(progress, changes->timed[i]);
}

void progress_hand_over(const Progress *progress, const LevelId *from, const LevelId *to, bool move,
                        Progress *changes)
{
    for (size_t i = 0; i < progress->count; i++) {
        const Record *old = &progress->records[i];
        if (old->has_moved || !level_id_is_same(&old->id, from) || find(changes, &old->id))
            continue;
        /* What has no revision is copied, since only a revision can be shared. */
        Record own = old->id.revision ? (Record){0} : *old;
        own.id = *to;
        own.id.revision = old->id.revision ? old->id.revision : to->revision;
        own.is_unclaimed = false;
        progress_add(changes, &(Record){.id = old->id, .has_moved = move});
        progress_add(changes, &own);
    }
}

void progress_free(Progress *progress)
{
    free(progress->records);
    free(progress->index);
    free(progress->days);
    free(progress->timed);
    *progress = (Progress){0};
}

static void add_to_sum(LevelProgress *sum, const Record *record, bool is_earlier)
{
    if (is_earlier) {
        sum->earlier_gems = count_gems(&record->found, max_int(sum->earlier_gems, record->gems));
        sum->earlier_ticks = sum->earlier_ticks ? sum->earlier_ticks : record->best_ticks;
    } else {
        add_gems(&sum->found, &record->found);
        sum->gems = count_gems(&sum->found, max_int(sum->gems, record->gems));
        sum->best_ticks = better_time(sum->best_ticks, record->best_ticks);
        sum->medal = medal_better(sum->medal, record->medal);
    }
    sum->played |= record->wins || record->deaths || record->gems || record->has_secret;
    sum->has_secret |= record->has_secret;
    sum->wins = min_int(sum->wins + record->wins, MAX_COUNT);
    sum->deaths = min_int(sum->deaths + record->deaths, MAX_COUNT);
}

static void add_revision(LevelProgress *sum, const Progress *progress, Revision revision,
                         bool is_earlier)
{
    for (const Record *record = NULL;
         (record = progress_next_of_revision(progress, revision, record));)
        add_to_sum(sum, record, is_earlier);
}

LevelProgress progress_of(const Progress *progress, const LevelId *id)
{
    LevelProgress sum = {0};
    add_revision(&sum, progress, id->revision, false);
    for (const Record *own = NULL; (own = progress_next_of_level(progress, id, own));) {
        if (!own->id.revision && !own->has_moved)
            add_to_sum(&sum, own, true);
        else if (own->id.revision != id->revision && !own->has_moved)
            add_revision(&sum, progress, own->id.revision, true);
    }
    return sum;
}
