/* Telling whether one run has copied another's keys. */
#pragma once

#include "run/script.h"

/*
 * Whether `run` presses nine in ten of the keys that `original` does, each within two ticks. Any
 * two runs of a simple level are alike, so an original with fewer than `least_presses` is never
 * copied.
 */
bool has_same_keys(const Script *run, const Script *original, int least_presses);
