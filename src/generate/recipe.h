/* All that is decided about a generated level before any of it is built. */
#pragma once

#include "base/dice.h"
#include "format/level.h"
#include "generate/beat.h"
#include "generate/region.h"
#include "generate/set_piece.h"

enum { MAX_LEGS = 12 };
/* Of safe ground after a drop under the sky, where no wall stops a leap from the top. */
enum { LONG_LANDING_COLS = 40 };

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

/* More than a week has days, so that none comes twice in seven, nor always on one weekday. */
typedef enum {
    SHAPE_CROSSING,
    SHAPE_TOWER,
    SHAPE_FORK,
    SHAPE_DESCENT,
    SHAPE_ROUND_TRIP,
    SHAPE_CAVE,
    SHAPE_PEAK,
    SHAPE_CHASE,
    SHAPE_COUNT
} Shape;

/* A change of the rules, for a few phrases past the middle. */
typedef enum { WEATHER_CALM, WEATHER_TAILWIND, WEATHER_HEADWIND, WEATHER_LOW_GRAVITY } Weather;

/* A change of the rules for the whole level. */
typedef struct {
    const char *words;   /* for the hint */
    const char *gravity; /* or NULL, if every ring is brittle instead */
    bool is_light;       /* so that flights are long, and falls are slow */
} Twist;

/* How a leg is come to from the one before. */
typedef enum {
    JOIN_ON,      /* straight on from the end of that */
    JOIN_UP,      /* by a shaft, with a lift and a ladder */
    JOIN_DOWN,    /* by a drop */
    JOIN_BENEATH, /* it runs under that one, and the two meet at both ends */
} Join;

typedef enum { PITS_USUAL, PITS_SOFT, PITS_DEADLY, PITS_BOTTOMLESS } Pits;

typedef struct {
    Join join;
    int shaft_rows;            /* at least */
    int way;                   /* -1 or 1 */
    int cols;                  /* that its phrases may take */
    bool is_exact;             /* it is made up to that length, since it must meet another */
    int least_rise, most_rise; /* of a phrase, in rows */
    Pits pits;
    bool has_sky, has_cliff, has_set_piece, has_weather;
} LegPlan;

typedef struct {
    Seed seed;
    Dice dice; /* for the parts to branch from */
    const Difficulty *difficulty;
    const Region *region;
    Shape shape;
    LegPlan legs[MAX_LEGS];
    int leg_count;     /* a cave has none */
    int size;          /* in percent of the usual */
    BeatKind ideas[2]; /* an anchor, and something underfoot, in the order that they are met */
    const SetPiece *set_piece;
    const Twist *twist; /* or NULL */
    Weather weather;
    int first_hour, last_hour;
    char name[NAME_SIZE];
} Recipe;

/* Each `draft` of a seed is another recipe of the same shape, for when the last will not come
 * right. */
Recipe recipe_of(Seed seed, int draft);

/* The name of the gravity that holds everywhere, or NULL. */
static inline const char *recipe_gravity(const Recipe *recipe)
{
    return recipe->twist ? recipe->twist->gravity : NULL;
}

static inline BeatKind recipe_plain_ring(const Recipe *recipe)
{
    return recipe->twist && !recipe->twist->gravity ? BEAT_BRITTLE_RING : BEAT_RING;
}
