/* The stretch of floor that a beetle or an urchin patrols, if the map gives it no path. */
#ifndef GRAPNEL_CORE_PATROL_H
#define GRAPNEL_CORE_PATROL_H

#include "core/map.h"

/* Gives a path to each mover that has none. The grid must be whole. */
void patrol_find_paths(Map *map);

#endif
