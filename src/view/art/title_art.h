/* Behind the title and the ending: great letters in the sky, and someone swinging under them. */
#pragma once

#include "view/canvas/canvas.h"
#include "view/canvas/look.h"

/* `words` may use only the letters of GRAPNEL and THE END. The hour is the meadow's. */
void title_art_draw(Canvas *canvas, Look look, const char *words, int hour);
/* What it leaves free for a menu. */
Rect title_art_room(Rect screen);
