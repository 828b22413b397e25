/*
 * Whom a guest sees in a level: the others who are there now, and recorded runs that fill a race's
 * field while few are. Those start when the player does.
 */
#pragma once

#include "arcade/guest.h"
#include "arcade/live/presence_table.h"
#include "view/world/rivals.h"

/* Zeroed, it is empty. */
typedef struct {
    int seats[MAX_RIVALS];
    int seat_count;
    int present; /* how many others are in the level, seen or not */
    int64_t chosen_ms;
} LiveRivals;

/*
 * Fills `rivals` from the presences, for the player `self` who has that world. Of too many, a racer
 * sees those nearest in the standings, and anyone else those nearest in the level.
 */
void live_rivals_read(LiveRivals *live, const PresenceTable *presences, const Sitter *self,
                      const World *world, Rivals *rivals);
/* Differs whenever the picture of them may. */
uint64_t rivals_hash(const Rivals *rivals);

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
