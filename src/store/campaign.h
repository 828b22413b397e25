/* The pack that is compiled in, and finding the level that a MAP on the command line names. */
#pragma once

#include "store/home.h"
#include "store/pack.h"

/* maps/embed.sh writes the list, which ends with a NULL name. Only campaign_pack reads it. */
typedef struct {
    const char *name;
    int chapter;
    const char *text, *route;
} EmbeddedMap;
extern const EmbeddedMap embedded_maps[];

/* It is read on first use, since parsing every map would be most of a short command's work. */
const Pack *campaign_pack(void);
/* A file, a level of the campaign, or one of the player's own maps by name. See pack_load. */
bool campaign_find_map(const Home *home, const char *map, PackLevel *loaded, Faults *faults);
