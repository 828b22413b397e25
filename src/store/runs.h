/* Replays on disk: a player's last and best runs, and the one to continue. */
#ifndef GRAPNEL_STORE_RUNS_H
#define GRAPNEL_STORE_RUNS_H

#include "format/replay.h"
#include "store/kept.h"

#define REPLAY_SUFFIX ".replay"

FileList runs_list(const Home *home);
Path runs_listed_path(const Home *home, const char *name);
/* `which` is "best" or "last". */
Path runs_path(const Home *home, const char *key, const char *which);
Path runs_resume_path(const Home *home);

/* Parses and verifies. The replay must be freed whatever its health. */
FileHealth runs_load(const Path *path, Replay *replay, Message *why);
/* Replaces a replay, unless the one there is from a newer version. */
bool runs_save(const Path *path, const Buffer *text, Message *why);
/*
 * Keeps this replay at `path` if it counts for the level and beats the one there. False only if
 * it should have been kept and could not be.
 */
bool runs_offer_best(const Path *path, const Level *level, const Buffer *text, Message *why);

#endif
