/*
 * What grows on a theme's rock and drifts in its air. It is drawn only on air, and hides nothing.
 */
#pragma once

#include "view/world/painter.h"

/* Both go after the walls. */
void scenery_draw_growth(const Painter *painter, const Map *map);
void scenery_draw_motes(const Painter *painter);
