/* The pack that is compiled in, and finding the level that a MAP on the command line names. */
#pragma once

#include "store/home.h"
#include "store/pack.h"

/* maps/embed.sh writes the list, which ends with a NULL name. Only campaign_open reads it. */
typedef struct {
    const char *name;
    int world;
    const char *text, *route;
} EmbeddedMap;
extern const EmbeddedMap embedded_maps[];

/* The caller frees it. */
Pack campaign_open(void);
/* A file, a level of the campaign, or one of the player's own maps by name. See pack_load. */
bool campaign_find_map(const Pack *campaign, const Home *home, const char *map, PackLevel *loaded,
                       Faults *faults);
