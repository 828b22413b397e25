/* Drawing a map's zones. They are part of the game, so they show with effects off too. */
#pragma once

#include "view/world/painter.h"

/* Wind and other gravity, on the air. */
void zone_art_draw_air(const Painter *painter, const Map *map);
/* Over all else that is in their way. */
void zone_art_draw_chases(const Painter *painter, const World *world);
