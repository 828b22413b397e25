/*
 * Makes a level from a seed: it builds the recipe, rates it, and tries again until it passes. It
 * runs in slices and has no clock, so a seed gives the same bytes on every machine.
 */
#pragma once

#include "generate/landscape.h"
#include "solve/rater.h"
#include "solve/shortcut.h"

enum { LEAST_PAR_SECONDS = 30, MOST_PAR_SECONDS = 90 };

/* It points into itself, so it is made and freed only by the two functions below. */
typedef struct {
    Recipe recipe;
    int draft; /* of the recipe */
    Take take;
    Landscape landscape;
    Level level;
    Rater *rater;       /* NULL between takes */
    Shortcut *shortcut; /* once it has passed: the search for its record */
    int slices;         /* of the rater's present search */
    int ratings;        /* that have been begun */
    Buffer text;        /* the map, once it is done */
} Generator;

Generator *generator_new(Seed seed);
void generator_free(Generator *generator);
/* Does a slice of the work. False once it is done. */
bool generator_run(Generator *generator);
/* How much of the present try is done. */
int generator_percent(const Generator *generator);
