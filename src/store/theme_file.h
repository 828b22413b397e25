/* The file of a theme that a map brings with it. */
#pragma once

#include "format/level.h"

/*
 * Reads it, if the level names one: from beside the map, or else from the folder above, so that the
 * worlds of a pack can share it. What is wrong with it is told at the map's `theme` line, with its
 * own place in the message. See pack_sandbox.h for `sandbox`.
 */
bool theme_file_load(Level *level, const char *map_path, const char *sandbox, Faults *faults);
