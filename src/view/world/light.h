/*
 * Round pools of light. They come in a few flat bands, since every change of colour along a row
 * costs bytes each time that it moves.
 */
#pragma once

#include "view/world/painter.h"

typedef struct {
    Vec centre;   /* in cells of the screen */
    float radius; /* in columns; a row counts as two */
    int band_count;
    Tint bands[MAX_STOPS]; /* from the middle outward, each as wide as the next */
} Light;

/* `radius` is in tiles. A strength of 100 is that of a ring's glow. */
Light light_of_ink(const Painter *painter, Ink ink, Vec centre, float radius, int strength);
Light light_of_theme(const Painter *painter, const ThemeLight *source, Vec centre);

static inline Vec light_centre_of_cell(Spot screen)
{
    return (Vec){(float)screen.col + 0.5F, (float)screen.row + 0.5F};
}

/* What it does to a point of the screen. */
static inline Tint light_at(const Light *light, float col, float row)
{
    const float distance = vec_length((Vec){col - light->centre.x, 2 * (row - light->centre.y)});
    const int band = (int)(distance * (float)light->band_count / light->radius);
    return band < light->band_count ? light->bands[band] : (Tint){0};
}

/* The part of the frame that it reaches. */
Rect light_reach(const Light *light, Rect frame);
/* On the air, and more faintly on the inside of walls. */
void light_shine(const Painter *painter, const Light *light);
