/* What a level's progress and replays are stored under. */
#pragma once

#include "format/level.h"

enum { LEVEL_KEY_SIZE = 160 };

typedef struct {
    char name[LEVEL_KEY_SIZE]; /* PACK/LEVEL; or just LEVEL, in the campaign */
    Revision revision;
    char former_name[LEVEL_KEY_SIZE]; /* whose records it takes over, or empty */
    uint64_t old_hash;                /* that version 1 of the progress file knew it by, or 0 */
} LevelKey;

/* The campaign is the pack whose name is empty. */
LevelKey level_key_of(const char *pack, const char *name, const Level *level);
/* The key under its former name, or else as version 1 had it. Its name is empty if it had none. */
LevelKey level_key_old(const LevelKey *key);
