/* Fills a leg with phrases, and with rests between them. */
#pragma once

#include "generate/leg.h"
#include "generate/recipe.h"

/* One try at building a recipe. */
typedef struct {
    int number;                   /* another gives other phrases */
    uint32_t soft_pits[MAX_LEGS]; /* a bit for each pit that has proved too deadly for spikes */
} Take;

/* The legs before it are filled, and lie before it in an array. False if the leg does not come out
 * as it was planned; free it either way. */
bool composer_fill(Leg *leg, const Recipe *recipe, int leg_number, const Take *take);
