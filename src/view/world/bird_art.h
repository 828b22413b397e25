/* The bird in a level, with the sun in her claws. She is behind all that can be touched. */
#pragma once

#include "view/world/painter.h"

void bird_art_draw(const Painter *painter, const World *world);
