/* Replays on disk: a player's last and best runs, and the one to continue. */
#pragma once

#include "format/replay.h"
#include "store/level_id.h"
#include "store/save_file.h"

#define REPLAY_SUFFIX ".replay"

typedef enum { REPLAY_BEST, REPLAY_LAST } ReplaySlot;

Path replay_files_folder(const Home *home);
/* Whether a file of that name there is a replay, or the best of an earlier revision. */
bool replay_files_is_listed(const char *name);
/* In the campaign a level's files go by its name. Any other map's go by its revision. */
Path replay_files_path(const Home *home, const LevelId *id, ReplaySlot slot);
Path replay_files_resume_path(const Home *home);

/* Parses and verifies. The replay must be freed whatever its health. */
FileHealth replay_files_load(const Home *home, const Path *path, Replay *replay, Message *why);
/* The same, but it is not played again, so its claim may be false. */
FileHealth replay_files_peek(const Home *home, const Path *path, Replay *replay, Message *why);
/*
 * Keeps this replay at `path` if it sets a time and beats the one there. The best of another
 * revision is set aside as PATH.old-N. False only if it should have been kept and could not be.
 */
bool replay_files_offer_best(const Home *home, const Path *path, const Buffer *text, Message *why);

/* Changes to those files wait in a queue, to be made after the frame, or once the disk has room. */
typedef enum {
    JOB_WRITE,
    JOB_OFFER_BEST,
    JOB_DELETE, /* only if the file there is a run of the same level */
} JobKind;

typedef struct {
    JobKind kind;
    Path path;
    LevelId level;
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
bool replay_queue_run(ReplayQueue *queue, const Home *home, Message *why);
void replay_queue_free(ReplayQueue *queue);
