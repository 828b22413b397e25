#include "game/replay_queue.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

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

static bool run(const ReplayJob *job, Message *why)
{
    if (job->kind == JOB_WRITE)
        return replay_files_save(&job->path, &job->text, why);
    if (job->kind == JOB_OFFER_BEST)
        return replay_files_offer_best(&job->path, &job->text, why);
    Replay replay;
    Message ignored;
    if (replay_files_load(&job->path, &replay, &ignored) == FILE_SOUND &&
        span_is(span_of(replay.level_id), job->level.name))
        unlink(path_follow(job->path.text).text);
    replay_free(&replay);
    return true;
}

bool replay_queue_run(ReplayQueue *queue, Message *why)
{
    for (size_t i = 0; i < queue->count;) {
        /* The run to continue is not given up until what replaces it is safe. */
        if ((i == 0 || queue->jobs[i].kind != JOB_DELETE) && run(&queue->jobs[i], why))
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
