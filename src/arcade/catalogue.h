/* Every level that an arcade offers, by the name that it has in the tables. */
#pragma once

#include "arcade/db/shared_level.h"
#include "arcade/host/sshd_config.h"

typedef struct {
    const char *arcade;
    const Pack *campaign;
    Pack packs[MAX_HOST_PACKS];
    int pack_count;
} Catalogue;

/* Adds one of the host's packs. `faults` gains a line for each fault in its maps. */
bool catalogue_add_pack(Catalogue *catalogue, const char *folder, Buffer *faults, Message *why);
void catalogue_free(Catalogue *catalogue);

/* The campaign for 0, and then the host's packs. NULL after the last. */
const Pack *catalogue_pack(const Catalogue *catalogue, int number);
/* A level of one of those, or NULL. `pack` may be NULL. */
const PackEntry *catalogue_find(const Catalogue *catalogue, const char *name, const Pack **pack);
/* The same for what a person typed: a name or a title, in any letter case. */
const PackEntry *catalogue_guess(const Catalogue *catalogue, const char *words);
/* One of those by its name, or a shared level that has been made. Free the level either way. */
bool catalogue_load(const Catalogue *catalogue, const char *name, PackLevel *loaded);
