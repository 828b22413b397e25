/* The themes that a map's header may name. view/palette.c has their colours. */
#ifndef GRAPNEL_FORMAT_THEME_H
#define GRAPNEL_FORMAT_THEME_H

typedef enum {
    THEME_MEADOW,
    THEME_CAVERN,
    THEME_MUSEUM,
    THEME_GLACIER,
    THEME_FORGE,
    THEME_COUNT,
} Theme;

#endif
