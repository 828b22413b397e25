/*
 * A theme's colours for one thing: a ramp for each depth of colour, and for each of a few hours.
 * In 24 bits a ramp is blended. With fewer colours it is only ever the ones that were named.
 */
#pragma once

#include "base/colour.h"
#include "format/fault.h"

/* An hour runs from 0 to LAST_HOUR, and a place on a ramp from 0 to RAMP_END. */
enum { MAX_STOPS = 10, MAX_HOURS = 4, LAST_HOUR = 100, RAMP_END = 1000 };

typedef struct {
    int count;
    Tint stops[MAX_STOPS];
} Ramp;

/* Zeroed, it is clear. */
typedef struct {
    int hour_count; /* they are spread evenly over the day */
    Ramp ramps[MAX_HOURS][DEPTH_COUNT - DEPTH_16];
} Paint;

/* Adds the next hour, from text such as "141a38 f0b070/40 | 234 216 | black -". */
bool paint_parse(Paint *paint, Span text, Message *why);

/* With no colours, it is clear. */
Tint paint_at(const Paint *paint, ColourDepth depth, int hour, int place);
/* How many colours were named for that depth. */
int paint_stop_count(const Paint *paint, ColourDepth depth);
/* One of those, from 0. */
Tint paint_stop(const Paint *paint, ColourDepth depth, int hour, int stop);
