#include "store/progress_file.h"

#include <inttypes.h>

#include "format/spelling.h"
#include "store/upgrade/progress_v1.h"
#include "store/upgrade/progress_v3.h"

const FileFormat progress_format = {"progress", 4, false};

static Medal medal_named(Span name)
{
    Medal medal = MEDAL_PLATINUM;
    while (medal > MEDAL_NONE && !span_is(name, medal_names[medal]))
        medal--;
    return medal;
}

/* What follows the four counts. Each `found` has the next 64 gems. */
static bool read_extras(Record *record, Span words)
{
    for (int found = 0; words.length > 0;) {
        const Span name = span_word(&words);
        if (medal_named(name))
            record->medal = medal_named(name);
        else if (span_is(name, "secret"))
            record->has_secret = true;
        else if (span_is(name, "moved"))
            record->has_moved = true;
        else if (span_is(name, "unclaimed"))
            record->is_unclaimed = true;
        else if (span_is(name, "revision")
                     ? !span_hash(span_word(&words), &record->id.revision)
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
    if (record->id.revision)
        buffer_printf(text, " revision %016" PRIx64, record->id.revision);
    for (int i = 0; i < words; i++)
        buffer_printf(text, " found %016" PRIx64, record->found.words[i]);
    if (record->medal)
        buffer_printf(text, " %s", medal_names[record->medal]);
    buffer_puts(text, record->has_secret ? " secret" : "");
    buffer_puts(text, record->is_unclaimed ? " unclaimed" : "");
    buffer_puts(text, record->has_moved ? " moved\n" : "\n");
}

static bool read_count(Span *words, const char *name, int *count)
{
    return span_is(span_word(words), name) && span_whole(span_word(words), 0, MAX_COUNT, count);
}

static bool read_level(Progress *progress, Span key, Span value, Message *why)
{
    Record record = {.id = level_id_parse(key)};
    if (key.length == 0 || key.length >= LEVEL_ID_SIZE ||
        !read_count(&value, "wins", &record.wins) ||
        !read_count(&value, "deaths", &record.deaths) ||
        !read_count(&value, "gems", &record.gems) ||
        !read_count(&value, "best", &record.best_ticks) || !read_extras(&record, value))
        return message_set(why,
                           "expected 'LEVEL: wins N deaths N gems N best TICKS revision HASH'");
    progress_add(progress, &record);
    return true;
}

/* A level's id has no space in it, and the keys of the other records have one. */
bool progress_file_read_field(void *progress, Span key, Span value, Message *why)
{
    const Span first = span_word(&key);
    TimedRecord timed = {0};
    Day day = 0;
    if (key.length == 0)
        return read_level(progress, first, value, why);
    int scene = 0;
    if (span_is(first, "scene") && span_is(value, "seen") &&
        spelling_choose(key, story_scene_names, STORY_SCENE_COUNT, "scene", &scene, why))
        ((Progress *)progress)->seen |= 1U << scene;
    else if (span_is(first, "day") && day_parse(key, &day) && span_is(value, "won"))
        progress_add_day(progress, day);
    else if (span_is(first, "timed") && span_hash(key, &timed.levels) &&
             read_count(&value, "wins", &timed.wins) &&
             read_count(&value, "best", &timed.best_ticks))
        progress_add_timed(progress, (TimedRecord){timed.levels, timed.wins, timed.best_ticks,
                                                   span_is(value, "flawless")});
    else
        return message_set(
            why, "expected 'day DATE: won', 'scene NAME: seen' or 'timed HASH: wins N best TICKS'");
    return true;
}

static bool write_all(const Progress *progress, const Path *path, Message *why)
{
    Buffer text = {0};
    fields_begin(&text, &progress_format);
    for (size_t i = 0; i < progress->count; i++) {
        const Record *r = &progress->records[i];
        buffer_printf(&text, "%s: wins %d deaths %d gems %d best %d", level_id_text(&r->id).text,
                      r->wins, r->deaths, r->gems, r->best_ticks);
        write_extras(&text, r);
    }
    for (size_t i = 0; i < progress->day_count; i++)
        buffer_printf(&text, "day %s: won\n", day_text(progress->days[i]).text);
    for (size_t i = 0; i < progress->timed_count; i++)
        buffer_printf(&text, "timed %016" PRIx64 ": wins %d best %d%s\n", progress->timed[i].levels,
                      progress->timed[i].wins, progress->timed[i].best_ticks,
                      progress->timed[i].is_flawless ? " flawless" : "");
    for (int scene = 0; scene < STORY_SCENE_COUNT; scene++)
        if (progress_has_seen(progress, (StoryScene)scene))
            buffer_printf(&text, "scene %s: seen\n", story_scene_names[scene]);
    const bool saved = home_write(path, &text, why);
    buffer_free(&text);
    return saved;
}

/* `version` is that of the file. What is read is always of the newest. */
static FileHealth read_all(const Home *home, const Path *path, Progress *progress, int *version,
                           Message *why)
{
    *progress = (Progress){0};
    *version = save_file_version(path, &progress_format);
    const FileHealth health =
        save_file_read(path, &progress_format, progress_file_read_field, progress, why);
    if (*version <= 1)
        progress_v1_upgrade(progress, home);
    if (*version <= 3)
        progress_v3_upgrade(progress);
    return health;
}

bool progress_file_add(const Home *home, const Progress *changes, Progress *all, Message *why)
{
    const Path path = home_path(&home->data, "progress");
    const int lock = save_file_lock(&path);
    Progress stored;
    int version = 0;
    const FileHealth health = read_all(home, &path, &stored, &version, why);
    progress_add_all(&stored, changes);
    const bool saved =
        (version == progress_format.version || file_keep_copy(path.text, "old", why)) &&
        save_file_prepare_to_write(&path, health, why) && write_all(&stored, &path, why);
    if (saved && version == 1)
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
    int version = 0;
    Message later; /* an upgrade that cannot be written is tried again with the first change */
    /* Writing it again keeps the good lines of a damaged file, and upgrades an old one. */
    const bool damaged = read_all(home, &path, &progress, &version, why) == FILE_DAMAGED;
    if (damaged || version < progress_format.version)
        progress_file_add(home, &(Progress){0}, &progress, damaged ? why : &later);
    return progress;
}
