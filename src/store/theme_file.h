/* The file of a theme that a map brings with it. */
#pragma once

#include "format/level.h"

/*
 * Reads it, if the level names one. What is wrong with it is told at the map's `theme` line, with
 * its own place in the message.
 */
bool theme_file_load(Level *level, const char *map_path, Faults *faults);
