/*
 * An arcade stores thousands of runs of one level. So the map of each is kept once, in a folder,
 * and the run has the line "map HASH" in its place. With an empty folder, runs stay whole.
 */
#pragma once

#include "store/file.h"

#define RUN_MAPS_FOLDER "run-maps"

/* The text to store, which is all of it if the map could not be kept. */
Buffer run_maps_take_out(const Path *folder, const Buffer *replay_text);
/* Makes a stored text the same again as it was, to the byte. */
bool run_maps_put_back(const Path *folder, Buffer *stored, Faults *faults);
