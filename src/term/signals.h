/* Signals, turned into something that the loop can poll for. */
#pragma once

#include <stdbool.h>

/*
 * Returns a descriptor that is readable while a signal waits, or -1. `rescue` must be safe in a
 * handler. It runs on a crash, and when a request to end has gone unheeded for some seconds.
 */
int signals_catch(void (*rescue)(void));
/* The next signal that has come, or 0. */
int signals_next(void);
/* Whether any signal has asked the program to end, even one that has not been read yet. */
bool signals_ask_to_end(void);
/* Does what the signal would have done uncaught. Returns if that is to stop, once continued. */
void signals_obey(int number);

/* A signal that asks the program to end gives it three seconds. This lifts that limit. */
void signals_take_time(void);
