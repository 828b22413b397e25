/* All that is decided about a generated level before any of it is built. */
#pragma once

#include "base/dice.h"
#include "format/level.h"
#include "generate/beat.h"
#include "generate/region.h"

enum { MAX_LEGS = 3 };

enum { EASIEST = 1, USUAL_DIFFICULTY = 3, HARDEST = 5 };

/* What each difficulty asks of a level. */
typedef struct {
    const char *name;
    int forgiveness;               /* the least that any stretch may have, in percent */
    int first_beats, last_beats;   /* in a phrase, at the start of the level and at its end */
    int longest_chain;             /* of anchors over spikes, with no footing between */
    int margin;                    /* rows from the lowest flight down to the spikes */
    int spare_cols;                /* of a landing, before the place where the pilot comes down */
    int stone_cols;                /* the width of a stone, a slab or a spring */
    int throw_length, throw_ticks; /* in units to each anchor, and from the top of the flight */
    int soft_pits;                 /* the percentage of pits that have ladders and no spikes */
} Difficulty;

const Difficulty *difficulty_of(int number);

/* What makes a level: all that a player has to pass on for a friend to get the same one. */
typedef struct {
    uint32_t number;
    int difficulty;
} Seed;

typedef enum { SHAPE_CROSSING, SHAPE_CLIMB, SHAPE_DESCENT, SHAPE_ROUND_TRIP, SHAPE_COUNT } Shape;
/* The quick way up from one leg to the next. There is always a ladder as well. */
typedef enum { LIFT_SPRINGS, LIFT_SLABS, LIFT_WIND, LIFT_COUNT } Lift;
/* A change of the rules, for a few phrases past the middle. */
typedef enum { WEATHER_CALM, WEATHER_TAILWIND, WEATHER_HEADWIND, WEATHER_LOW_GRAVITY } Weather;

typedef struct {
    Seed seed;
    Dice dice; /* for the parts to branch from */
    const Difficulty *difficulty;
    const Region *region;
    Shape shape;
    int leg_count;
    int first_way;     /* of the first leg: -1 or 1. Each of the others turns back. */
    BeatKind ideas[2]; /* an anchor, and something underfoot, in the order that they are met */
    Lift lift;
    Weather weather;
    bool ends_in_chase;
    int first_hour, last_hour;
    char name[NAME_SIZE];
} Recipe;

/* Each `draft` of a seed is another recipe, for when the one before will not come right. */
Recipe recipe_of(Seed seed, int draft);

static inline int recipe_way(const Recipe *recipe, int leg)
{
    return leg % 2 ? -recipe->first_way : recipe->first_way;
}

bool recipe_has_roof(const Recipe *recipe, int leg);
