/* A player who takes a row of beats from left to right by watching them, through the real step. */
#pragma once

#include "core/world.h"
#include "generate/beat.h"

enum { MAX_FLIGHT_TICKS = 900 };

typedef struct {
    int edge_units;  /* before the end of a floor, at which it jumps */
    int throw_ticks; /* that it waits once an anchor is in reach */
    int swing_ticks; /* that it holds on once a release would be clean */
} Manner;

typedef struct {
    Vec path[MAX_FLIGHT_TICKS];
    int ticks;
    int beats_taken;
    int free_tick; /* when it left the last of those */
} Flight;

/*
 * It starts on the first beat. It stops when it lands on a later ledge, or has fallen well below
 * the beat that it last left. A ledge counts as taken if it is the last.
 */
void pilot_fly(Flight *flight, const World *start, const Beat *beats, int count, Manner manner);
