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
} Manner;

extern const Manner careful_manner;

typedef struct {
    World world;
    Manner manner;
    int way;          /* -1 or 1 */
    int waited;       /* ticks for which it could have thrown, or let go */
    int landing_tick; /* up to which it means to coast */
} Pilot;

void pilot_step(Pilot *pilot);
/*
 * From the start of `part` to the next checkpoint, which gives the world `end`. Sets its
 * forgiveness to that of the kindest of a few careful manners, or of the first that is kind enough.
 * False if it gets through in none of them.
 */
bool pilot_judge_part(Stretch *part, int kind_enough, World *end);
/* The same for a whole stretch, which is left as it was if the pilot does not get through. */
void pilot_judge(Stretch *stretch, int kind_enough);
