/* Generated levels, and what `grapnel rate` must say of them. */
#pragma once

#include "generate/generator.h"

/* It lasts until the test ends. */
const char *generated_map(Seed seed);
/* Rates the map afresh and in full. NULL if it is all that the difficulty promises. */
const char *generated_shortfall(const char *map, int difficulty);
