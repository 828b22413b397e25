/* A whole frame of a level: the world, the status bar above it and the caption below. */
#ifndef GRAPNEL_VIEW_PICTURE_H
#define GRAPNEL_VIEW_PICTURE_H

#include "view/effects.h"
#include "view/look.h"

typedef struct {
    const World *world;
    const Camera *camera;
    Look look;
    const Effects *effects;
    bool trail;
    const Vec *ghost; /* may be NULL */
} Picture;

/* What is left for the world between the two bars. */
Rect picture_frame(const Canvas *canvas);
void picture_draw(Canvas *canvas, const Picture *picture);

/* `note` stands before the figures, and may be empty. */
void picture_draw_status(Canvas *canvas, const World *world, const char *title, const char *note);
/* On the last row, and the rows above it if the text needs them. */
void picture_draw_caption(Canvas *canvas, Ink ink, const char *text);

#endif
