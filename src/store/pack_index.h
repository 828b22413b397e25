/*
 * What each sound map of a pack said when it was last parsed, so that listing the pack again need
 * only ask whether the files have changed. It is a cache, and may be deleted at any time.
 */
#pragma once

#include "store/pack.h"

typedef struct {
    Path path;       /* or empty, if none is kept */
    uint64_t shared; /* what all stamps have: the pack's themes, and this program's version */
    MapSummary *known;
    size_t count, capacity;
    Buffer text; /* of the next one */
    bool has_news;
} PackIndex;

/* It is kept under `home`, which may be NULL. */
PackIndex pack_index_open(const Path *home, const char *folder, const FileList *maps);
/* 0 for a file that is so new that it could change again within one tick of the disk's clock. */
uint64_t pack_index_stamp(const PackIndex *index, const char *path);
/* These two are for maps that are compiled in. */
PackIndex pack_index_open_named(const Path *home, const char *name);
uint64_t pack_index_stamp_of_text(const PackIndex *index, const char *text);
const MapSummary *pack_index_find(const PackIndex *index, uint64_t stamp);
/* Only what has been kept since it was opened is in the next one. */
void pack_index_keep(PackIndex *index, const MapSummary *map);
void pack_index_close(PackIndex *index);
