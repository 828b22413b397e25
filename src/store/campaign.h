/* The levels that ship. maps/embed.sh builds them into the program, so it needs no files. */
#ifndef GRAPNEL_STORE_CAMPAIGN_H
#define GRAPNEL_STORE_CAMPAIGN_H

#include "format/level.h"
#include "store/home.h"

typedef struct {
    const char *id;
    int world; /* from 1; 0 for a level outside the campaign */
    const char *map, *route;
} Shipped;

/* The campaign in order, and then the others. */
extern const Shipped shipped[];
extern const int shipped_count;

/* The index in `shipped`, or -1. */
int campaign_find(const char *id);
int campaign_length(void);
/* A level's place in its world, from 1. */
int campaign_number(int index);
const char *campaign_world_name(int world);
Buffer campaign_map_text(int index);
/* A script that wins within par; empty for a playground. */
Buffer campaign_route_text(int index);
/* Shipped levels are tested, so these cannot fail. */
void campaign_load(int index, Level *level);
/* It spells out the level's own tuning first, as a replay's script does. */
Script campaign_route(int index, const Level *level);

/*
 * A MAP: a file, a shipped level, or one of the player's own maps by name. `file` is empty for a
 * shipped level. The level must be freed either way.
 */
bool campaign_open(const char *name, const Home *home, Level *level, Path *file, Faults *faults);

#endif
