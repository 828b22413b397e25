#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/geometry.h"
#include "store/campaign.h"

enum { MOST = 1000000000, MAX_RECORDS = 10000 };

const FileFormat progress_format = {"progress", 1, false};
const char *const medal_names[] = {"", "bronze", "silver", "gold"};

static Record *find(const Progress *progress, const char *key)
{
    for (size_t i = 0; i < progress->count; i++)
        if (strcmp(progress->records[i].key, key) == 0)
            return &progress->records[i];
    return NULL;
}

static void merge(Progress *progress, const Record *change)
{
    Record *record = find(progress, change->key);
    if (!record) {
        progress->records = memory_reserve(progress->records, &progress->capacity,
                                           progress->count + 1, sizeof *record);
        progress->records[progress->count++] = *change;
        return;
    }
    record->wins = min_int(record->wins + change->wins, MOST);
    record->deaths = min_int(record->deaths + change->deaths, MOST);
    record->gems = max_int(record->gems, change->gems);
    if (change->best_ticks && (!record->best_ticks || change->best_ticks < record->best_ticks))
        record->best_ticks = change->best_ticks;
}

bool progress_read_field(void *progress, Span key, Span value, Message *why)
{
    static const char *const names[] = {"wins", "deaths", "gems", "best"};
    Record record = {0};
    int *const numbers[] = {&record.wins, &record.deaths, &record.gems, &record.best_ticks};
    bool sound = key.length > 0 && key.length < sizeof record.key;
    for (int i = 0; i < COUNT_OF(names); i++)
        sound = sound && span_is(span_word(&value), names[i]) &&
                span_whole(span_word(&value), 0, MOST, numbers[i]);
    if (!sound || value.length > 0)
        return message_set(why, "expected 'LEVEL: wins N deaths N gems N best TICKS'");
    if (((Progress *)progress)->count == MAX_RECORDS)
        return message_set(why, "too many levels: the limit is %d", MAX_RECORDS);
    span_copy(key, record.key, sizeof record.key);
    merge(progress, &record);
    return true;
}

static bool save(const Progress *progress, const Path *path, Message *why)
{
    Buffer text = {0};
    fields_begin(&text, &progress_format);
    for (size_t i = 0; i < progress->count; i++) {
        const Record *r = &progress->records[i];
        buffer_printf(&text, "%s: wins %d deaths %d gems %d best %d\n", r->key, r->wins, r->deaths,
                      r->gems, r->best_ticks);
    }
    const bool saved = home_write(path, &text, why);
    buffer_free(&text);
    return saved;
}

bool progress_add(Progress *progress, const Home *home, const Record *change, Message *why)
{
    const Path path = home_path(home->data, "progress");
    const int lock = save_file_lock(&path);
    Progress stored = {0};
    const FileHealth health =
        save_file_read(&path, &progress_format, progress_read_field, &stored, why);
    if (change)
        merge(&stored, change);
    const bool saved = save_file_make_way(&path, health, why) && save(&stored, &path, why);
    lock_release(lock);

    /* What cannot be saved still counts until the game ends. */
    if (saved) {
        progress_free(progress);
        *progress = stored;
        return true;
    }
    if (change)
        merge(progress, change);
    progress_free(&stored);
    return false;
}

void progress_load(Progress *progress, const Home *home, Message *why)
{
    const Path path = home_path(home->data, "progress");
    if (save_file_read(&path, &progress_format, progress_read_field, progress, why) == FILE_DAMAGED)
        progress_add(progress, home, NULL, why); /* keeps the good lines */
}

void progress_free(Progress *progress)
{
    free(progress->records);
    *progress = (Progress){0};
}

Record progress_of(const Progress *progress, const char *key)
{
    const Record *record = find(progress, key);
    return record ? *record : (Record){0};
}

int progress_next_level(const Progress *progress)
{
    for (int i = 0; i < campaign_length(); i++)
        if (progress_of(progress, shipped[i].id).wins == 0)
            return i;
    return 0;
}

Medal medal_for(int ticks, int par_ticks)
{
    if (ticks == 0 || par_ticks == 0)
        return MEDAL_NONE;
    return ticks <= par_ticks                   ? MEDAL_GOLD
           : ticks <= par_ticks + par_ticks / 2 ? MEDAL_SILVER
                                                : MEDAL_BRONZE;
}
