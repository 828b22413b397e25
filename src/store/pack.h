/* A pack of levels: the campaign, which is compiled in, or a folder of maps. */
#pragma once

#include <limits.h>

#include "format/replay.h"
#include "store/level_key.h"
#include "store/route_file.h"

enum { PACK_PATH_SIZE = 2 * (NAME_MAX + 1) };

/* What a list of levels needs to know of one. */
typedef struct {
    char name[PACK_PATH_SIZE]; /* in its pack */
    char file[PACK_PATH_SIZE]; /* from the pack's folder, unless it is compiled in */
    char chapter_name[NAME_SIZE];
    int chapter, number;      /* its place in the order of play, from 1; chapter 0 is outside it */
    const char *text, *route; /* if it is compiled in; else NULL */
    bool valid;               /* its map has no faults. Only then is the rest filled in. */
    LevelKey key;
    char title[NAME_SIZE];
    int par_ticks, record_ticks, gem_count, unlock_gems;
    bool has_secret;
} PackEntry;

typedef struct {
    Path folder;          /* empty if it is compiled in */
    char name[NAME_SIZE]; /* empty for that, and for loose maps that only share a folder */
    char author[NAME_SIZE];
    PackEntry *entries; /* the order of play, and then the others */
    int count;
} Pack;

/* A level that has been loaded, and where it came from. */
typedef struct {
    Level level;
    PackEntry entry;
    const Pack *pack;           /* NULL for a map that was opened by itself */
    Path file;                  /* empty if it has none */
    char source[LEVEL_ID_SIZE]; /* the MAP that opens it, for replays */
} PackLevel;

/* Adds an entry as it is, but for its number. */
void pack_append(Pack *pack, const PackEntry *entry);
/* Takes the names, the chapter and the texts from `entry`, and reads the rest from its map. */
void pack_add(Pack *pack, const PackEntry *entry);
/* Loose maps, in the order of their names. pack_folder.h opens a folder as a real pack. */
Pack pack_of_folder(Path folder, const char *heading);
void pack_free(Pack *pack);
/* The index of the entry with that name, or -1. */
int pack_find(const Pack *pack, const char *name);
/* Its name, or else its folder's. */
const char *pack_title(const Pack *pack);
/* How many entries are in the order of play. */
int pack_length(const Pack *pack);

static inline bool pack_is_campaign(const Pack *pack)
{
    return pack && !pack->folder.text[0] && pack_length(pack) > 0;
}

/* Each of these gives a level whose `level` must be freed, even if it has faults. */
bool pack_load(const Pack *pack, int index, PackLevel *loaded, Faults *faults);
bool pack_load_entry(const Pack *pack, const PackEntry *entry, PackLevel *loaded, Faults *faults);
/* A map that has no file, such as a generated one, known to the progress as GROUP/NAME. */
bool pack_load_text(Span text, const char *group, const char *name, PackLevel *loaded,
                    Faults *faults);
bool pack_load_file(const char *path, PackLevel *loaded, Faults *faults);
/* A copy of a replay's level. It is the pack's, if that has it by the same name and revision. */
PackLevel pack_level_of_replay(const Pack *pack, const Replay *replay);

/* The route that came with it, with its tuning spelt out. It has no ticks if there is none. */
Script pack_route(const PackLevel *loaded);
