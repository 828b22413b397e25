/* Recorded runs that fill a race's field while few are there. They start when the player does. */
#pragma once

#include "arcade/guest.h"
#include "view/world/rivals.h"

enum { FULL_FIELD = 3 };

typedef struct {
    PlayerId player; /* 0 for the level's own route */
    char name[NICKNAME_SIZE];
    Script script;
    Playback playback;
} RecordedRun;

/* Zeroed, there are none. */
typedef struct {
    RecordedRun runs[FULL_FIELD];
    int count;
} RecordedRivals;

/* The run just above the racer's in the table, then the fastest, then the level's route. */
RecordedRivals recorded_rivals_load(Database *database, PlayerId racer, const PackLevel *level);
void recorded_rivals_free(RecordedRivals *recorded);
/* Adds them, as they were at that tick, until the field is full. Nobody is there twice. */
void recorded_rivals_join(RecordedRivals *recorded, int tick, Rivals *rivals);
