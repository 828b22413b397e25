/* What each difficulty asks of a generated level. */
#pragma once

enum { EASIEST = 1, USUAL_DIFFICULTY = 3, HARDEST = 5 };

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
