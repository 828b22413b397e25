/* Asking for a jump in words, and the answer. */
#pragma once

#include "core/preset.h"
#include "format/fault.h"
#include "lab/fit.h"

#define FIT_REQUEST_EXAMPLE "apex=4r,air_ticks=40,distance=12c"

/* Any of the three figures, with commas or spaces between them. */
bool fit_request_parse(Span text, FitRequest *request, Message *why);
bool fit_request_has_figure(Span name);
/*
 * Fits the tuning to it. On false, `why` gives the nearest, which the tuning then is. On true, it
 * is advice about the result, or empty.
 */
bool fit_request_grant(FitRequest request, Preset preset, Tuning *tuning, Message *why);
