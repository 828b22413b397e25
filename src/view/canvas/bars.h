/* The status bar above a level, and the caption at the bottom of any screen. */
#pragma once

#include "core/world.h"
#include "view/canvas/canvas.h"

typedef struct {
    const char *title;
    const char *note; /* it stands before the figures, and may be empty */
    int ticks;        /* on the clock */
    bool hundredths;
    bool has_split;
    int split_ticks; /* above 0 if the player is behind */
} StatusBar;

/* What is left of a screen between the two bars. */
Rect bars_frame(Rect screen);
void bars_draw_status(Canvas *canvas, const World *world, const StatusBar *status);
/* On the last row, and the rows above it if the text needs them. */
void bars_draw_caption(Canvas *canvas, Ink ink, const char *text);
