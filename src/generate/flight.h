/* The pilot's way along a row of beats, from left to right. */
#pragma once

#include "generate/beat.h"
#include "solve/pilot.h"

enum { MAX_FLIGHT_TICKS = 900 };

typedef struct {
    Vec path[MAX_FLIGHT_TICKS];
    Actions keys[MAX_FLIGHT_TICKS];
    int ticks;
    int beats_taken;
    int free_tick; /* when it left the last of those */
} Flight;

/*
 * It starts on the first beat. It stops when it lands on a later ledge, leaves something that is
 * not the next beat, or has fallen well below the last. A ledge is taken by landing on it.
 */
void flight_fly(Flight *flight, const World *start, const Beat *beats, int count, Manner manner);
/* The percentage of sloppy players who would survive it, as `rate` judges that. */
int flight_forgiveness(const Flight *flight, const World *start);
