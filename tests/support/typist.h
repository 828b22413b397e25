/* Waiting with a typist, and playing recorded keys through one. */
#pragma once

#include "solve/typist.h"

/* Returns the number of ticks on which the body stood still. */
int typist_wait(Typist *typist, World *world, int ms);

/* A trace is lines of milliseconds, a tab, and bytes with \e and \xNN. Plays to `until_ms`. */
void typist_play_trace(Typist *typist, World *world, const char *trace, int until_ms);
/* Takes one line off a trace. False at the end. */
bool trace_next(const char **trace, int *at_ms, char bytes[32]);
