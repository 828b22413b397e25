/* What a player has done on each revision of each level. progress_file.h stores it. */
#pragma once

#include "core/world.h"
#include "store/level_key.h"

enum { MAX_COUNT = 1000000000 };

typedef struct {
    LevelKey key; /* with no revision, if version 1 wrote it and its map has not been seen since */
    int wins, deaths;
    int gems;       /* the most in one run */
    int best_ticks; /* of a fair win, or 0 */
    bool has_secret;
    GemSet found; /* in any run */
} Record;

/* Zeroed, it is empty. */
typedef struct {
    Record *records;
    size_t count, capacity;
} Progress;

/* Wins, deaths and the secret are those of any revision. Gems and times are only this one's. */
typedef struct {
    bool played;
    bool has_secret;
    int wins, deaths, best_ticks;
    GemSet found;
    int gems; /* how many those are; or, from before they were told apart, the most in a run */
    int earlier_gems;  /* the most on an earlier revision */
    int earlier_ticks; /* the best on an earlier revision, or 0 */
} LevelProgress;

/* Adds the wins and deaths, and keeps all that was found and the better time. */
void progress_add(Progress *progress, const Record *change);
void progress_free(Progress *progress);
LevelProgress progress_of(const Progress *progress, const LevelKey *key);
/* Whether version 1 left a record of this map. Adding any change to the map takes it over. */
bool progress_has_old_record(const Progress *progress, const LevelKey *key);
/* The first record of that revision, or NULL. */
const Record *progress_find(const Progress *progress, Revision revision);
/* Whether another revision of that record's level was first played after it. */
bool progress_has_later(const Progress *progress, const Record *record);
