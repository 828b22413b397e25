/* Marks at the edge of the frame, which point to what is left to do beyond it. */
#pragma once

#include "view/world/painter.h"

/* To each gem that the goal still needs, and then to the exit; or to the bird. */
void pointers_draw(const Painter *painter, const World *world);
