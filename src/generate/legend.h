/* The header of a generated map, which says what its digits are. */
#pragma once

#include "generate/recipe.h"

/* It goes up whenever any seed would give other bytes. */
enum { GENERATOR_VERSION = 2 };

/* Those from 1 to 4 belong to the beats. A zone's far corner is the digit after its own. */
enum { DIGIT_WEATHER = '5', DIGIT_CHASE = '7', DIGIT_IDEA_SIGN = '9', DIGIT_WEATHER_SIGN = '0' };

/* For the wind in a shaft, a gravity that holds everywhere, and a fork. Set pieces use a to e. */
enum {
    LIFT_CORNER = 'w',
    LIFT_FAR_CORNER = 'x',
    TWIST_CORNER = 'm',
    TWIST_FAR_CORNER = 'n',
    FORK_SIGN = 'f'
};

/* The lines that decide how things move. The weather and a chase run that way. */
void legend_write_rules(Buffer *out, const Recipe *recipe, int way);
/* The lines that only a player reads. */
void legend_write_words(Buffer *out, const Recipe *recipe);
