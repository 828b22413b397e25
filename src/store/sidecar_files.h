/*
 * The files that a map brings with it: a theme and music of its own, and NAME.route, a script that
 * wins NAME.map and is raced as the ghost of its par.
 */
#pragma once

#include "format/level.h"
#include "run/script.h"
#include "store/file.h"

#define MAP_SUFFIX ".map"
#define ROUTE_SUFFIX ".route"

enum { MAX_ROUTE_MINUTES = 10 };

/* 0 if that is no map's name. */
size_t map_suffix_length(const char *name);
Path route_file_path(const char *map_path);
/*
 * It has no ticks if there is no such file; nor, with a fault, if it does not win the level by keys
 * alone. See pack_sandbox.h for `sandbox`.
 */
Script route_file_load(const Level *level, const char *map_path, const char *sandbox,
                       Faults *faults);
/* Keeps a route that wins, unless the one there wins as fast. */
bool route_file_offer(const Level *level, const char *map_path, const Script *route, Message *why);

/*
 * Reads the theme and the music, if the level names files: from beside the map, or else from the
 * folder above, so that the worlds of a pack can share them. A theme's file brings the music of the
 * same name, if there is any. What is wrong with one is told at the map's line for it, with its own
 * place in the message. See pack_sandbox.h for `sandbox`.
 */
bool sidecar_files_load(Level *level, const char *map_path, const char *sandbox, Faults *faults);

/* Changes whenever the file of its own theme does. It is 0 if it has none, or that is missing. */
uint64_t sidecar_theme_stamp(const Level *level, const char *map_path, const char *sandbox);
