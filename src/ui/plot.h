/* Curves on labelled axes. */
#pragma once

#include "view/canvas.h"

/* Here y grows upward. */
typedef struct {
    const Vec *points;
    int count;
    uint32_t glyph;
    Ink ink;
} Curve;

/* Later curves are drawn over earlier ones. */
void plot_draw(Canvas *canvas, Rect rect, const Curve *curves, int count, const char *x_label,
               const char *y_label);
