/* The stretch of floor that a beetle or an urchin patrols, if the map gives it no path. */
#pragma once

#include "core/map.h"

/* Gives a path to each mover that has none. The grid must be whole. */
void patrol_find_paths(Map *map);
