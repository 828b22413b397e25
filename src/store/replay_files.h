/* Replays on disk: a player's last and best runs, and the one to continue. */
#ifndef GRAPNEL_STORE_REPLAY_FILES_H
#define GRAPNEL_STORE_REPLAY_FILES_H

#include "format/replay.h"
#include "store/save_file.h"

#define REPLAY_SUFFIX ".replay"

FileList replay_files_list(const Home *home);
Path replay_files_listed_path(const Home *home, const char *name);
/* `which` is "best" or "last". */
Path replay_files_path(const Home *home, const char *key, const char *which);
Path replay_files_resume_path(const Home *home);

/* Parses and verifies. The replay must be freed whatever its health. */
FileHealth replay_files_load(const Path *path, Replay *replay, Message *why);
/* Replaces a replay, unless the one there is from a newer version. */
bool replay_files_save(const Path *path, const Buffer *text, Message *why);
/*
 * Keeps this replay at `path` if it counts for the level and beats the one there. False only if
 * it should have been kept and could not be.
 */
bool replay_files_offer_best(const Path *path, const Level *level, const Buffer *text,
                             Message *why);

#endif
