#include "store/progress_file.h"

#include <inttypes.h>

#include "store/upgrade/progress_v1.h"

enum { MAX_RECORDS = 10000 };

const FileFormat progress_format = {"progress", 3, false};
static const FileFormat with_revisions = {"progress", 2, false};

/* What follows the four counts. Each `found` has the next 64 gems. */
static bool read_extras(Record *record, Span words)
{
    for (int found = 0; words.length > 0;) {
        const Span name = span_word(&words);
        if (span_is(name, "secret"))
            record->has_secret = true;
        else if (span_is(name, "revision")
                     ? !span_hash(span_word(&words), &record->key.revision)
                     : !span_is(name, "found") || found == COUNT_OF(record->found.words) ||
                           !span_hash(span_word(&words), &record->found.words[found++]))
            return false;
    }
    return true;
}

static void write_extras(Buffer *text, const Record *record)
{
    int words = COUNT_OF(record->found.words);
    while (words > 0 && !record->found.words[words - 1])
        words--;
    if (record->key.revision)
        buffer_printf(text, " revision %016" PRIx64, record->key.revision);
    for (int i = 0; i < words; i++)
        buffer_printf(text, " found %016" PRIx64, record->found.words[i]);
    buffer_puts(text, record->has_secret ? " secret\n" : "\n");
}

bool progress_file_read_field(void *progress, Span key, Span value, Message *why)
{
    static const char *const names[] = {"wins", "deaths", "gems", "best"};
    Record record = {0};
    int *const numbers[] = {&record.wins, &record.deaths, &record.gems, &record.best_ticks};
    bool sound = key.length > 0 && key.length < sizeof record.key.name;
    for (int i = 0; i < COUNT_OF(names); i++)
        sound = sound && span_is(span_word(&value), names[i]) &&
                span_whole(span_word(&value), 0, MAX_COUNT, numbers[i]);
    if (!sound || !read_extras(&record, value))
        return message_set(why,
                           "expected 'LEVEL: wins N deaths N gems N best TICKS revision HASH'");
    if (((Progress *)progress)->count == MAX_RECORDS)
        return message_set(why, "too many levels: the limit is %d", MAX_RECORDS);
    span_copy(key, record.key.name, sizeof record.key.name);
    progress_add(progress, &record);
    return true;
}

static bool write_all(const Progress *progress, const Path *path, Message *why)
{
    Buffer text = {0};
    fields_begin(&text, &progress_format);
    for (size_t i = 0; i < progress->count; i++) {
        const Record *r = &progress->records[i];
        buffer_printf(&text, "%s: wins %d deaths %d gems %d best %d", r->key.name, r->wins,
                      r->deaths, r->gems, r->best_ticks);
        write_extras(&text, r);
    }
    const bool saved = home_write(path, &text, why);
    buffer_free(&text);
    return saved;
}

static FileHealth read_all(const Home *home, const Path *path, Progress *progress, Message *why)
{
    *progress = (Progress){0};
    const FileHealth health =
        save_file_read(path, &progress_format, progress_file_read_field, progress, why);
    if (save_file_is_older(path, &with_revisions))
        progress_v1_upgrade(progress, home);
    return health;
}

bool progress_file_add(const Home *home, const Progress *changes, Progress *all, Message *why)
{
    const Path path = home_path(&home->data, "progress");
    const int lock = save_file_lock(&path);
    const bool older = save_file_is_older(&path, &progress_format);
    const bool is_first_version = save_file_is_older(&path, &with_revisions);
    Progress stored;
    const FileHealth health = read_all(home, &path, &stored, why);
    for (size_t i = 0; i < changes->count; i++)
        progress_add(&stored, &changes->records[i]);
    const bool saved = (!older || file_keep_copy(path.text, "old", why)) &&
                       save_file_prepare_to_write(&path, health, why) &&
                       write_all(&stored, &path, why);
    if (saved && is_first_version)
        progress_v1_rename_replays(home);
    lock_release(lock);
    progress_free(saved ? all : &stored);
    if (saved)
        *all = stored;
    return saved;
}

Progress progress_file_load(const Home *home, Message *why)
{
    const Path path = home_path(&home->data, "progress");
    Progress progress;
    Message later; /* an upgrade that cannot be written is tried again with the first change */
    /* Writing it again keeps the good lines of a damaged file, and upgrades an old one. */
    const bool damaged = read_all(home, &path, &progress, why) == FILE_DAMAGED;
    if (damaged || save_file_is_older(&path, &progress_format))
        progress_file_add(home, &(Progress){0}, &progress, damaged ? why : &later);
    return progress;
}
