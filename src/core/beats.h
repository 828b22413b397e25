/* Where a creature that was simply put on the ground walks to and fro. */
#ifndef GRAPNEL_CORE_BEATS_H
#define GRAPNEL_CORE_BEATS_H

#include "core/map.h"

/* Gives a path to each mover that has none. The grid must be whole. */
void beats_find(Map *map);

#endif
