/* How the land is built in each of the built-in themes. */
#pragma once

#include <stdbool.h>

typedef enum { ROOF_CAVE, ROOF_VAULT, ROOF_HALL } RoofStyle;

enum { REGION_COUNT = 6, REGION_WORDS = 8, REGION_LANDMARKS = 4 };

typedef struct {
    const char *theme;
    RoofStyle roof;
    bool is_outdoors; /* its highest path has no roof */
    char slick;
    const char *things[REGION_WORDS], *places[REGION_WORDS]; /* for a level's name */
    const char *landmarks[REGION_LANDMARKS]; /* pictures, each of which a player can get past */
} Region;

extern const Region regions[REGION_COUNT];
