/* NAME.route, beside NAME.map: a script that wins it, which is raced as the ghost of its par. */
#pragma once

#include "format/level.h"
#include "run/script.h"
#include "store/file.h"

#define MAP_SUFFIX ".map"
#define ROUTE_SUFFIX ".route"

enum { MAX_ROUTE_MINUTES = 10 };

Path route_file_path(const char *map_path);
/*
 * It has no ticks if there is no such file; nor, with a fault, if it does not win the level by keys
 * alone. See pack_sandbox.h for `sandbox`.
 */
Script route_file_load(const Level *level, const char *map_path, const char *sandbox,
                       Faults *faults);
/* Keeps a route that wins, unless the one there wins as fast. */
bool route_file_offer(const Level *level, const char *map_path, const Script *route, Message *why);
