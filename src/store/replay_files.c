#include "store/replay_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/run_maps.h"

Path replay_files_folder(const Home *home)
{
    return home_path(&home->data, "replays");
}

bool replay_files_is_listed(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix && (strcmp(suffix, REPLAY_SUFFIX) == 0 || span_starts(span_of(suffix), ".old-"));
}

Path replay_files_path(const Home *home, const LevelId *id, ReplaySlot slot)
{
    const Path stem = id->origin == ORIGIN_CAMPAIGN ? path_of("%s", id->name)
                                                    : path_of("map-%016" PRIx64, id->revision);
    return home_path(&home->data, path_of("replays/%s.%s" REPLAY_SUFFIX, stem.text,
                                          slot == REPLAY_BEST ? "best" : "last")
                                      .text);
}

Path replay_files_resume_path(const Home *home)
{
    return home_path(&home->data, "resume" REPLAY_SUFFIX);
}

static FileHealth read_at(const Home *home, const Path *path, Replay *replay, bool verify,
                          Message *why)
{
    Buffer text;
    Faults faults = {0};
    *replay = (Replay){0};
    FileHealth health = file_read_stored(path->text, &text, &faults) &&
                                run_maps_put_back(&home->run_maps, &text, &faults)
                            ? replay_parse(replay, span_of_buffer(&text), &faults)
                            : FILE_DAMAGED;
    if (verify && health == FILE_SOUND && !replay_verify(replay, &faults))
        health = FILE_DAMAGED;
    save_file_describe(path, &faults, why);
    buffer_free(&text);
    return health;
}

FileHealth replay_files_load(const Home *home, const Path *path, Replay *replay, Message *why)
{
    return read_at(home, path, replay, true, why);
}

FileHealth replay_files_peek(const Home *home, const Path *path, Replay *replay, Message *why)
{
    return read_at(home, path, replay, false, why);
}

static bool write_run(const Home *home, const Path *path, const Buffer *text, Message *why)
{
    Buffer stored = run_maps_take_out(&home->run_maps, text);
    const bool is_written = home_write(path, &stored, why);
    buffer_free(&stored);
    return is_written;
}

/* Replaces a replay, unless the one there is from a newer version. */
static bool replay_files_save(const Home *home, const Path *path, const Buffer *text, Message *why)
{
    /* The old one is not run again, which would take longer the longer it is. */
    Replay old = {0};
    const FileHealth health =
        file_exists(path->text) ? read_at(home, path, &old, false, why) : FILE_SOUND;
    replay_free(&old);
    return save_file_prepare_to_write(path, health, why) && write_run(home, path, text, why);
}

static bool replace_best(const Home *home, const Path *path, const Replay *offered,
                         const Buffer *text, Message *why)
{
    Replay old = {0};
    Path aside;
    const bool exists = file_exists(path->text);
    const FileHealth health = exists ? replay_files_load(home, path, &old, why) : FILE_SOUND;
    const bool competes =
        exists && health == FILE_SOUND && replay_sets_time(&old, offered->level.revision);
    const bool stands = competes && old.claim.ticks <= offered->claim.ticks;
    replay_free(&old);
    if (exists && health == FILE_SOUND && !competes &&
        !file_set_aside(path->text, "old", &aside, why))
        return false;
    return stands ||
           (save_file_prepare_to_write(path, health, why) && write_run(home, path, text, why));
}

bool replay_files_offer_best(const Home *home, const Path *path, const Buffer *text, Message *why)
{
    Replay offered;
    Faults faults = {0};
    const int lock = save_file_lock(path);
    const bool done = replay_parse(&offered, span_of_buffer(text), &faults) != FILE_SOUND ||
                      !replay_verify(&offered, &faults) ||
                      !replay_sets_time(&offered, offered.level.revision) ||
                      replace_best(home, path, &offered, text, why);
    lock_release(lock);
    replay_free(&offered);
    faults_free(&faults);
    return done;
}

static void drop(ReplayQueue *queue, size_t index)
{
    buffer_free(&queue->jobs[index].text);
    memmove(&queue->jobs[index], &queue->jobs[index + 1],
            (--queue->count - index) * sizeof(ReplayJob));
}

void replay_queue_add(ReplayQueue *queue, const ReplayJob *job)
{
    for (size_t i = queue->count; i-- > 0;) {
        const ReplayJob *older = &queue->jobs[i];
        if (strcmp(older->path.text, job->path.text) != 0)
            continue;
        if (job->kind == JOB_OFFER_BEST && older->ticks <= job->ticks)
            return;
        if (job->kind != JOB_DELETE || strcmp(older->level.name, job->level.name) == 0)
            drop(queue, i);
    }
    queue->jobs = memory_reserve(queue->jobs, &queue->capacity, queue->count + 1, sizeof *job);
    queue->jobs[queue->count] = *job;
    queue->jobs[queue->count++].text = buffer_copy(&job->text);
}

const ReplayJob *replay_queue_find(const ReplayQueue *queue, const Path *path)
{
    for (size_t i = 0; i < queue->count; i++)
        if (queue->jobs[i].kind != JOB_DELETE && strcmp(queue->jobs[i].path.text, path->text) == 0)
            return &queue->jobs[i];
    return NULL;
}

static bool run(const Home *home, const ReplayJob *job, Message *why)
{
    if (job->kind == JOB_WRITE)
        return replay_files_save(home, &job->path, &job->text, why);
    if (job->kind == JOB_OFFER_BEST)
        return replay_files_offer_best(home, &job->path, &job->text, why);
    Replay replay;
    Message ignored;
    if (replay_files_load(home, &job->path, &replay, &ignored) == FILE_SOUND &&
        span_is(span_of(replay.played_as), job->level.name))
        unlink(path_follow(job->path.text).text);
    replay_free(&replay);
    return true;
}

bool replay_queue_run(ReplayQueue *queue, const Home *home, Message *why)
{
    for (size_t i = 0; i < queue->count;) {
        /* The run to continue is not given up until what replaces it is safe. */
        if ((i == 0 || queue->jobs[i].kind != JOB_DELETE) && run(home, &queue->jobs[i], why))
            drop(queue, i);
        else
            i++;
    }
    return queue->count == 0;
}

void replay_queue_free(ReplayQueue *queue)
{
    while (queue->count > 0)
        drop(queue, queue->count - 1);
    free(queue->jobs);
    *queue = (ReplayQueue){0};
}
