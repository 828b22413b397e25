/*
 * A phrase is the way over one pit. Each beat is put where the pilot is after those before it, so
 * the path comes first, and the ground is fitted round it afterwards.
 */
#pragma once

#include "generate/recipe.h"

enum {
    MAX_BEATS = 6,
    MAX_PHRASE_COLS = 300,
    RUN_UP_COLS = 8, /* from a checkpoint to the pit */
    SPREAD_COLS = 3, /* to either side of a flight, for those who are early or late */
};

typedef struct {
    BeatKind kinds[MAX_BEATS];
    int count;
    int rise; /* the rows that it should gain, or lose if below 0 */
    int most_cols;
    bool has_weather, is_chased;
} Motif;

/* Column 0 is the first of the pit, and row 0 is the top of the ledge before it. */
typedef struct {
    Beat beats[MAX_BEATS];
    int count;
    Spot landing;   /* the first cell of the ledge after it */
    int flown_cols; /* up to where the longest flight lands */
    /* The highest row that the body flies in, and the highest that may have spikes. */
    int highest[MAX_PHRASE_COLS], bed[MAX_PHRASE_COLS];
    int forgiveness; /* of the careful flight, in percent */
    bool has_gem;
    Spot gem; /* on the flight that strays furthest from the careful one */
} Phrase;

/* It leaves out the beats that there is no room for. False if the pilot cannot get across. */
bool phrase_compose(Phrase *phrase, const Recipe *recipe, const Motif *motif, Dice *dice);
