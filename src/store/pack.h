/* A pack of levels: the campaign, which is compiled in, or a folder of maps. */
#pragma once

#include <limits.h>

#include "format/replay.h"
#include "store/level_id.h"
#include "store/medal.h"
#include "store/sidecar_files.h"

enum { PACK_PATH_SIZE = 2 * (NAME_MAX + 1) };

/* What an entry takes from its map. */
typedef struct {
    uint64_t stamp; /* see pack_index.h; or 0 */
    Revision revision;
    int cells, par_ticks, record_ticks, gem_count, unlock_gems;
    LevelRole role;
    bool has_secret, has_goal;
    char title[NAME_SIZE];
} MapSummary;

/* What a list of levels needs to know of one. */
typedef struct {
    LevelId id;
    char file[PACK_PATH_SIZE]; /* from the pack's folder, unless it is compiled in */
    char chapter_name[NAME_SIZE];
    int chapter, number;      /* its place in the order of play, from 1; chapter 0 is outside it */
    const char *text, *route; /* if it is compiled in; else NULL */
    bool valid; /* its map has no faults. Only then are its revision and the rest filled in. */
    char title[NAME_SIZE];
    int par_ticks, record_ticks, gem_count, unlock_gems;
    LevelRole role;
    bool has_secret;
} PackEntry;

typedef struct {
    Path folder;          /* empty if it is compiled in */
    char name[NAME_SIZE]; /* empty for that, and for loose maps that only share a folder */
    char author[NAME_SIZE];
    char key[PACK_KEY_SIZE]; /* what progress knows it by: its id, or else its name or its place */
    PackEntry *entries;      /* the order of play, and then the others */
    int count;
} Pack;

/* A level that has been loaded, and where it came from. */
typedef struct {
    Level level;
    PackEntry entry;
    const Pack *pack;              /* NULL for a map that was opened by itself */
    Path file;                     /* empty if it has none */
    char played_as[MAP_WORD_SIZE]; /* what a replay tells its reader: the MAP as it was typed */
} PackLevel;

/* Adds an entry as it is, but for its number. */
void pack_append(Pack *pack, const PackEntry *entry);
/* Loose maps, in the order of their names. pack_folder.h opens a folder as a real pack. */
Pack pack_of_folder(Path folder, const char *heading);
/* The key of a pack that is known only by where it is. */
void pack_key_of_place(const char *folder, char key[PACK_KEY_SIZE]);
void pack_free(Pack *pack);
/* The index of the entry with that name, or -1. */
int pack_find(const Pack *pack, const char *name);
/* Its name, or else its folder's. */
const char *pack_title(const Pack *pack);
/* How many entries are in the order of play. */
int pack_length(const Pack *pack);

static inline Medal pack_medal_for(const PackEntry *level, int ticks)
{
    return medal_for(ticks, level->par_ticks, level->record_ticks);
}

static inline bool pack_is_campaign(const Pack *pack)
{
    return pack && !pack->folder.text[0] && !pack->name[0] && pack_length(pack) > 0;
}

/* Each of these gives a level whose `level` must be freed, even if it has faults. */
bool pack_load(const Pack *pack, int index, PackLevel *loaded, Faults *faults);
bool pack_load_entry(const Pack *pack, const PackEntry *entry, PackLevel *loaded, Faults *faults);
/* A map that is in no pack, such as a generated one. */
bool pack_load_text(Span text, const LevelId *id, PackLevel *loaded, Faults *faults);
bool pack_load_file(const char *path, PackLevel *loaded, Faults *faults);
MapSummary pack_summary(const Level *level, uint64_t stamp);
void pack_describe_entry(PackEntry *entry, const MapSummary *map);
/* Fills in the entry from the level. */
void pack_describe(PackLevel *loaded);

/* Adds a line for each byte that is not UTF-8, in its map or in its own theme. */
void pack_warn_of_encoding(Buffer *out, const PackLevel *loaded);
/* The route that came with it, with its tuning spelt out. It has no ticks if there is none. */
Script pack_route(const PackLevel *loaded);
