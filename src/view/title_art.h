/* Behind the title and the ending: words cut in rock, and someone swinging from them. */
#pragma once

#include "view/canvas.h"
#include "view/look.h"

/* `words` may use only the letters of GRAPNEL and THE END. */
void title_art_draw(Canvas *canvas, Look look, const char *words);
/* What it leaves free for a menu. */
Rect title_art_room(Rect screen);
