/* Finding a level: the campaign, which is compiled in, and whatever else an id or a MAP names. */
#pragma once

#include "format/spelling.h"
#include "store/home.h"
#include "store/pack.h"

typedef struct {
    Path folder; /* under which generated levels are kept; or empty */
    const Pack *campaign;
    Pack *packs; /* that an arcade serves */
    int pack_count;
    /* Loads a level that is listed in that arcade's workshop. It is NULL at home. */
    bool (*load_work)(void *arcade, WorkCode code, PackLevel *loaded);
    void *arcade;
} Catalogue;

/* `faults` gains a line for each fault in the pack's maps. */
bool catalogue_add_pack(Catalogue *catalogue, const char *folder, Buffer *faults, Message *why);
void catalogue_free(Catalogue *catalogue);

/* The campaign for 0, then the `pack_count` others, and then the levels for two. NULL after the
 * last. */
const Pack *catalogue_pack(const Catalogue *catalogue, int number);
/* A level of one of those, or NULL. `pack` may be NULL. */
const PackEntry *catalogue_find(const Catalogue *catalogue, const LevelId *id, const Pack **pack);
/* What a person typed: an id, a name, a file, a title, a date or a code, in any letter case. */
LevelId catalogue_search(const Catalogue *catalogue, const char *words);
/* Where the map of a daily or a race level is kept. */
Path catalogue_map_path(const Catalogue *catalogue, const LevelId *id);

/* In its present revision. False if it is not there. The level must be freed either way. */
bool catalogue_load(const Catalogue *catalogue, const LevelId *id, PackLevel *loaded);
/* A copy of a replay's level. It has the id of one that is here only if it has its revision too. */
PackLevel catalogue_level_of_replay(const Catalogue *catalogue, const Replay *replay);

/* maps/embed.sh writes the list, which ends with a NULL name. Only this module reads it. */
typedef struct {
    const char *name;
    int chapter;
    const char *text, *route;
} EmbeddedMap;
extern const EmbeddedMap embedded_maps[];

/* It is read on first use, since parsing every map would be most of a short command's work. */
const Pack *campaign_pack(void);
/* The same; but if it has yet to be read, an index under that folder spares the parsing. */
const Pack *campaign_pack_indexed(const Path *home);
/* The levels for two are compiled in too, and are named as the campaign's are. */
const Pack *duo_pack(void);
/* Whichever of those two has a level of that name; or NULL. */
const Pack *shipped_pack_with(const char *name);
/* The same, but a player's map comes before a level for two, since it may be the older. */
const Pack *shipped_pack_for(const Home *home, const char *name);
void shipped_offer_names(Spelling *spelling);
/* A file, a shipped level, or one of the player's own maps by name. See pack_load. */
bool campaign_find_map(const Home *home, const char *map, PackLevel *loaded, Faults *faults);
