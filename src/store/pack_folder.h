/* Opening a folder of maps as a pack. */
#pragma once

#include "store/pack.h"

enum {
    MAX_PACK_MAPS = 200,
    MAX_PACK_BYTES = 16 << 20, /* of its maps */
    MAX_PACK_CELLS = 16000000, /* in their grids */
};

/* What was wrong with a pack. All of it is safe to print. */
typedef struct {
    Buffer faults;   /* FILE:LINE:COLUMN: text, a line for each */
    Buffer warnings; /* the same, for what does not keep a file from being read */
    Buffer skipped;  /* the names of the maps that were left out, with commas between them */
    Message refusal; /* why none of it can be played; or empty */
} PackReport;

/* An arcade's tables show a pack's key, so there it is always the name. */
typedef enum { KEY_BY_IDENTITY, KEY_BY_NAME } PackKeying;

/*
 * False if it is refused, and it then has no entries. Both results must be freed either way. Its
 * index is kept under `home`; with NULL, every map is parsed.
 */
bool pack_folder_open(const char *folder, PackKeying keying, const Path *home, Pack *pack,
                      PackReport *report);
/* Only its folder, its name, its author and its key. */
Pack pack_folder_identify(const char *folder, PackKeying keying);
void pack_report_free(PackReport *report);
/* Whether the pack would still be within its limits with a map of that size at that path. */
bool pack_folder_has_room(const char *folder, const char *path, size_t bytes, Message *why);
/* Makes the folder, and in it a pack file with a new id. The name may be empty. */
bool pack_folder_create(const char *folder, const char *name, Message *why);
