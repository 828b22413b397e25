/*
 * The sky, the sun and the distance. They are flat colours with no edge, so they never look solid.
 * With 16 colours, where any background would, they are a faint screen of dots.
 */
#pragma once

#include "view/world/painter.h"

/* Fills the camera's frame. Heights are measured from the bottom of a map of that many rows. */
void backdrop_draw(const Painter *painter, int map_rows);
