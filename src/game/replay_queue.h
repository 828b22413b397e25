/* Changes to replay files that wait to be written, since a tick does no I/O. */
#pragma once

#include "store/replay_files.h"

typedef enum {
    JOB_WRITE,
    JOB_OFFER_BEST,
    JOB_DELETE, /* only if the file there is a run of the same level */
} JobKind;

typedef struct {
    JobKind kind;
    Path path;
    LevelKey level;
    Buffer text;
    int ticks;
} ReplayJob;

/* Zeroed, it is empty. */
typedef struct {
    ReplayJob *jobs;
    size_t count, capacity;
} ReplayQueue;

/* Copies the job's text. Whatever the job makes needless is dropped. */
void replay_queue_add(ReplayQueue *queue, const ReplayJob *job);
/* The job that will write that file, or NULL. */
const ReplayJob *replay_queue_find(const ReplayQueue *queue, const Path *path);
/* Jobs that fail stay in the queue. Returns whether it is now empty. */
bool replay_queue_run(ReplayQueue *queue, Message *why);
void replay_queue_free(ReplayQueue *queue);
