/* A world's speaker, who stands near the start of each of its levels and cannot be touched. */
#pragma once

#include "format/story.h"
#include "view/world/painter.h"

/* A tile with floor under it and air round it; or one with a column of -1 if there is none near. */
Spot speaker_art_place(const Map *map);
/* `words` may be NULL. With no place, they are shown by the cell `hero`. */
void speaker_art_draw(const Painter *painter, const Speaker *speaker, Spot place, Spot hero,
                      const char *words);
