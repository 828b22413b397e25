/* What no route can reach, since there are walls all round it. */
#pragma once

#include "core/map.h"

/*
 * Whether walls part `from` from the whole of the goal; or, if those are wanted, from any gem.
 * `spot` is then one such place. Doors, gates and spikes count as open.
 */
bool walled_off(const Map *map, Spot from, bool all_gems, Spot *spot);
