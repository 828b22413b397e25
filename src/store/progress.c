#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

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

static Record *find_old(const Progress *progress, const LevelKey *key)
{
    const LevelKey old = level_key_old(key);
    for (size_t i = 0; old.name[0] && i < progress->count; i++)
        if (strcmp(progress->records[i].key.name, old.name) == 0)
            return &progress->records[i];
    return NULL;
}

bool progress_has_old_record(const Progress *progress, const LevelKey *key)
{
    return find_old(progress, key);
}

void progress_add(Progress *progress, const Record *change)
{
    const LevelKey *key = &change->key;
    for (Record *old = find_old(progress, key); old; old = find_old(progress, key)) {
        memcpy(old->key.name, key->name, sizeof key->name);
        old->key.revision = old->key.revision ? old->key.revision : key->revision;
    }
    for (size_t i = 0; i < progress->count; i++) {
        Record *record = &progress->records[i];
        if (record->key.revision == key->revision && strcmp(record->key.name, key->name) == 0) {
            record->wins = min_int(record->wins + change->wins, MAX_COUNT);
            record->deaths = min_int(record->deaths + change->deaths, MAX_COUNT);
            record->gems = max_int(record->gems, change->gems);
            record->has_secret |= change->has_secret;
            add_gems(&record->found, &change->found);
            record->best_ticks = better_time(record->best_ticks, change->best_ticks);
            return;
        }
    }
    progress->records =
        memory_reserve(progress->records, &progress->capacity, progress->count + 1, sizeof *change);
    progress->records[progress->count++] = *change;
}

void progress_free(Progress *progress)
{
    free(progress->records);
    *progress = (Progress){0};
}

LevelProgress progress_of(const Progress *progress, const LevelKey *key)
{
    LevelProgress sum = {0};
    for (size_t i = 0; i < progress->count; i++) {
        const Record *record = &progress->records[i];
        if (record->key.revision == key->revision) {
            add_gems(&sum.found, &record->found);
            sum.gems = count_gems(&sum.found, max_int(sum.gems, record->gems));
            sum.best_ticks = better_time(sum.best_ticks, record->best_ticks);
        } else if (strcmp(record->key.name, key->name) == 0) {
            sum.earlier_gems = count_gems(&record->found, max_int(sum.earlier_gems, record->gems));
            sum.earlier_ticks = record->best_ticks ? record->best_ticks : sum.earlier_ticks;
        } else {
            continue;
        }
        sum.played = true;
        sum.has_secret |= record->has_secret;
        sum.wins = min_int(sum.wins + record->wins, MAX_COUNT);
        sum.deaths = min_int(sum.deaths + record->deaths, MAX_COUNT);
    }
    return sum;
}

const Record *progress_find(const Progress *progress, Revision revision)
{
    for (size_t i = 0; i < progress->count; i++)
        if (progress->records[i].key.revision == revision)
            return &progress->records[i];
    return NULL;
}

bool progress_has_later(const Progress *progress, const Record *record)
{
    for (const Record *later = record + 1; later < progress->records + progress->count; later++)
        if (strcmp(later->key.name, record->key.name) == 0)
            return true;
    return false;
}
