/* The status bar above a level, and the caption at the bottom of any screen. */
#pragma once

#include "core/world.h"
#include "view/canvas.h"

/* What is left of a screen between the two bars. */
Rect bars_frame(Rect screen);
/* `note` stands before the figures, and may be empty. */
void bars_draw_status(Canvas *canvas, const World *world, const char *title, const char *note);
/* On the last row, and the rows above it if the text needs them. */
void bars_draw_caption(Canvas *canvas, Ink ink, const char *text);
