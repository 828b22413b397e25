/* Numbers with units, such as 4r and 0.5s, and ticks as a clock shows them. */
#pragma once

#include "base/span.h"
#include "core/tuning.h"

/*
 * A bare number is in the game's own units and ticks, and so is the result. A time that is given in
 * seconds is rounded to a whole tick.
 */
bool units_parse(Span text, Quantity quantity, double *number);
/* A time that comes to a whole number of ticks within those bounds. */
bool units_parse_ticks(Span text, int low, int high, int *ticks);
/* The units that may follow such a number, in words. It is empty if there are none. */
const char *units_advice(Quantity quantity);

typedef struct {
    char text[48];
} UnitsText;

/* The same amount as a designer would say it, such as "3.5r = 7c". It is empty if it is plain. */
UnitsText units_text(double number, Quantity quantity);

enum { CLOCK_SIZE = 24 };

/* Such as 1:07.35, or 2:01:07.35. Returns `into`. */
char *time_text(int ticks, char into[CLOCK_SIZE]);
