/* The one loop: wait, run the ticks that are due, hand over the events, and draw. */
#ifndef GRAPNEL_CLI_LOOP_H
#define GRAPNEL_CLI_LOOP_H

#include "cli/report.h"
#include "scenes/app.h"

/*
 * Runs until the last scene closes, a signal ends it, or, unless `idle_seconds` is 0, no key has
 * come for that long. The terminal has been handed back by the time it returns.
 */
Status loop_run(App *app, int idle_seconds, int *end_signal);

#endif
