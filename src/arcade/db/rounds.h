/*
 * The rounds of the public race and of the rooms. Whoever begins one stores its map with it, so
 * that it has one level whatever becomes of the packs.
 */
#pragma once

#include "arcade/db/scores.h"

enum { RESULTS_KEPT_DAYS = 31 };

/* The rounds whose points add up. Zeroed, it is the public race. */
typedef struct {
    char room[NICKNAME_SIZE];
    int64_t begun_ms;
} Match;

/* Its times are by the wall clock. */
typedef struct {
    RoundId id; /* 0 until somebody has begun it */
    Match match;
    int number; /* in its match, from 1 */
    int64_t start_ms;
    int64_t end_ms;  /* when racing stops, and the standings are shown */
    int64_t next_ms; /* when the next round may be begun */
    LevelId level;
    char title[NAME_SIZE];
} Round;

/* These give a zeroed round if there is none. */
Round rounds_latest(Database *database, const Match *match);
/* Of any match in that room, the last that has a time in it, and started before then. */
Round rounds_before(Database *database, const char *room, int64_t before_ms);
Round rounds_find(Database *database, RoundId id);
/* As it was when the round began. The level must be freed either way. */
bool rounds_load_level(Database *database, const Catalogue *catalogue, const Round *round,
                       PackLevel *level);

/* Within a transaction. It also drops the results that are too old, and the maps of past rounds. */
void rounds_add(Database *database, const Round *round, const PackLevel *level);
/* Ends it now, break and all. */
void rounds_cut_short(Database *database, RoundId id);
/* With its times. */
void rounds_delete(Database *database, RoundId id);
