/* What players do in the workshop's levels, and what they think of them. */
#pragma once

#include "arcade/db/works.h"

enum { NOTED_DEATHS = 16 };

/* Kept in memory during play, and saved between ticks. Zeroed, there are none. */
typedef struct {
    WorkCode code;
    Revision revision;
    bool is_unsaved, has_won;
    int death_count;
    Spot deaths[NOTED_DEATHS];
} PlayNotes;

typedef struct {
    bool has_played, likes, has_reported;
} Opinion;

typedef struct {
    Spot at;
    int count;
} Grave;

/* Within a transaction. An author's own play is not counted, nor play on an earlier revision. */
void work_plays_save(Database *database, PlayerId player, const PlayNotes *notes);
Opinion work_plays_opinion(Database *database, WorkCode code, PlayerId player);
/* False if they have not played it. */
bool work_plays_set_like(Database *database, WorkCode code, PlayerId player, bool likes);
void work_plays_report(Database *database, WorkCode code, PlayerId player, const char *reason);
/* A line for each reason that has been given. */
void work_plays_write_reports(Database *database, WorkCode code, Buffer *out);
/* The cells where people have died. The caller frees them. */
Grave *work_plays_graves(Database *database, WorkCode code, int *count);
