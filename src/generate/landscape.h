/* A whole level's grid: its legs, with shafts between their ends; or a cave. */
#pragma once

#include "generate/composer.h"

typedef struct {
    Document document; /* with no par yet */
    Leg legs[MAX_LEGS];
    Placement placements[MAX_LEGS];
    int leg_count;
} Landscape;

/* False if that take does not fit together. It must be freed either way. */
bool landscape_build(Landscape *landscape, const Recipe *recipe, const Take *take);
void landscape_free(Landscape *landscape);
