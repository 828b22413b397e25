/*
 * A player who watches and does not search. It runs one way, jumps at edges, walls and harm,
 * throws when it would not otherwise land, and lets go when the release is clean.
 */
#pragma once

#include "solve/stretch.h"

typedef struct {
    int edge_units;  /* before the end of a floor, at which it jumps */
    int throw_ticks; /* that it waits once an anchor is in reach */
    int swing_ticks; /* that it holds on once a release would be clean */
    int drop_rows;   /* the furthest that it falls to a floor instead of throwing */
} Manner;

enum { CAREFUL_MANNERS = 4 };
extern const Manner careful_manners[CAREFUL_MANNERS];

typedef struct {
    World world;
    Manner manner;
    int way;          /* -1 or 1 */
    int waited;       /* ticks for which it could have thrown, or let go */
    int landing_tick; /* up to which it means to coast */
} Pilot;

void pilot_step(Pilot *pilot);
/* False, with the route left empty, if it dies or gets stuck on the way. */
bool pilot_pass(const Stretch *stretch, Manner manner, Script *route);
