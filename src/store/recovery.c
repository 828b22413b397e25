#include "store/recovery.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"

#define SUFFIX ".unsaved"

enum { MOST_SLOTS = 32 };

static const FileFormat recovery_format = {"recovery", 1, false};

static Path absolute(const Path *path)
{
    const Path folder = path_real(path_folder(path->text).text);
    return folder.text[0] ? path_of("%s/%s", folder.text, path_base(path->text)) : *path;
}

static uint64_t name_for(const Path *target, int number)
{
    const Path whole = absolute(target);
    return hash_text(HASH_START, whole.text, strlen(whole.text)) + (uint64_t)number;
}

static Path path_for(const Home *home, uint64_t name)
{
    return home_path(&home->data, path_of("recovery/%016" PRIx64 SUFFIX, name).text);
}

static Path locks_path(const Home *home)
{
    return home_path(&home->data, "recovery/editors");
}

RecoverySlot recovery_take_slot(const Home *home, const Path *target, bool wants_work)
{
    const Path locks = locks_path(home);
    RecoverySlot slot = {.path = path_for(home, name_for(target, 0)), .lock = -1};
    if (!locks.text[0] || !file_make_folders(locks.text, &(Message){""}))
        return slot;
    /* First those with work in them, if that is wanted, and then the empty ones. */
    for (int i = wants_work ? 0 : MOST_SLOTS; slot.lock < 0 && i < 2 * MOST_SLOTS; i++) {
        const uint64_t name = name_for(target, i % MOST_SLOTS);
        const Path path = path_for(home, name);
        if (file_exists(path.text) == (i < MOST_SLOTS))
            slot.lock = lock_take_one(locks.text, name, false);
        if (slot.lock >= 0)
            slot.path = path;
    }
    return slot;
}

void recovery_leave_slot(RecoverySlot *slot)
{
    if (slot->path.text[0])
        lock_release(slot->lock);
    *slot = (RecoverySlot){0};
}

/* The format's line, "map: PATH", "stamp: HEX", and then the map's text. */
static FileHealth read_at(const Path *path, Recovery *recovery, Message *why)
{
    Buffer text;
    Faults faults = {0};
    *recovery = (Recovery){0};
    const bool readable = file_read_stored(path->text, &text, &faults);
    Lines lines = lines_of(span_of_buffer(&text));
    FileHealth health = readable ? fields_open(&lines, &recovery_format, &faults) : FILE_DAMAGED;
    for (int field = 0; field < 2 && health == FILE_SOUND; field++) {
        Span value = lines_next(&lines) ? lines.line : span_of("");
        if (!span_is(span_word(&value), field ? "stamp:" : "map:")) {
            fault_add(&faults, lines.number, 1, "expected '%s'", field ? "stamp:" : "map:");
            health = FILE_DAMAGED;
        } else if (field) {
            recovery->stamp = strtoull(value.at, NULL, 16);
        } else {
            span_copy(value, recovery->target.text, sizeof recovery->target.text);
        }
    }
    if (health == FILE_SOUND)
        buffer_add(&recovery->text, lines.rest.at, lines.rest.length);
    save_file_describe(path, &faults, why);
    buffer_free(&text);
    return health;
}

static bool is_newer(const Path *path, Message *why)
{
    Recovery old;
    Message reason;
    const bool newer = read_at(path, &old, &reason) == FILE_NEWER;
    if (newer)
        *why = reason;
    buffer_free(&old.text);
    return newer;
}

bool recovery_save(const RecoverySlot *slot, const Recovery *recovery, Message *why)
{
    const Path path = slot->path;
    Buffer text = {0};
    fields_begin(&text, &recovery_format);
    buffer_printf(&text, "map: %s\nstamp: %016" PRIx64 "\n", absolute(&recovery->target).text,
                  recovery->stamp);
    buffer_add(&text, recovery->text.data, recovery->text.length);
    const bool saved = !is_newer(&path, why) && home_write(&path, &text, why);
    buffer_free(&text);
    return saved;
}

bool recovery_load(const RecoverySlot *slot, Recovery *recovery, Message *why)
{
    const Path path = slot->path;
    *recovery = (Recovery){0};
    if (!file_exists(path.text))
        return false;
    const FileHealth health = read_at(&path, recovery, why);
    save_file_prepare_to_write(&path, health, why);
    return health == FILE_SOUND;
}

void recovery_forget(const RecoverySlot *slot)
{
    const Path path = slot->path;
    Message ignored;
    if (!is_newer(&path, &ignored))
        unlink(path_follow(path.text).text);
}

bool recovery_any(const Home *home, Path *target)
{
    FileList list = file_list(home_path(&home->data, "recovery").text, SUFFIX);
    bool found = false;
    for (int i = 0; i < list.count && !found; i++) {
        const Path path = home_path(&home->data, path_of("recovery/%s" SUFFIX, list.names[i]).text);
        Recovery recovery;
        Message ignored;
        found = read_at(&path, &recovery, &ignored) == FILE_SOUND &&
                !lock_holder_of_one(locks_path(home).text, strtoull(list.names[i], NULL, 16));
        *target = recovery.target;
        buffer_free(&recovery.text);
    }
    file_list_free(&list);
    return found;
}
