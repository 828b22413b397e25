/* What every part of a world's picture is drawn with. Spots here are cells of the screen. */
#pragma once

#include "format/theme.h"
#include "view/world/camera.h"

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const Theme *theme;
    Look look;
    int hour;     /* of the theme's day */
    Spot foci[2]; /* the hero and the next anchor, round which the scenery gives way */
    int clock;    /* in ticks, for what stirs by itself. It stays at 0 without DETAIL_FULL. */
} Painter;

static inline bool painter_shows(const Painter *painter, Spot screen)
{
    return rect_holds(painter->camera->frame, screen);
}

/* Outside the frame there is only text. */
static inline Role painter_role(const Painter *painter, Spot screen)
{
    return painter_shows(painter, screen) ? canvas_role(painter->canvas, screen) : ROLE_TEXT;
}

static inline Tint painter_tint(const Painter *painter, const Paint *paint, int place)
{
    return paint_at(paint, painter->look.depth, painter->hour, place);
}

/* These draw nothing outside the frame. */
void painter_put(const Painter *painter, Spot screen, uint32_t glyph, Paper paper, Role role);
/* On the background that is there, with the ink made lighter or darker to stand out from it. */
void painter_mark(const Painter *painter, Spot screen, uint32_t glyph, Ink ink, Role role);
/* Only on air, away from the foci, and with its background as it is, so that it hides nothing. */
void painter_decorate(const Painter *painter, Spot screen, uint32_t glyph, Tint tint);
/* Only on air. */
void painter_decorate_in_ink(const Painter *painter, Spot screen, uint32_t glyph, Ink ink);

/* Changes only the background, and only with 24 bits. */
void painter_tint_air(const Painter *painter, Spot screen, Tint tint);

/* The scatter's glyph for that noise, or a space. */
uint32_t scatter_glyph(const Scatter *scatter, uint32_t noise);
