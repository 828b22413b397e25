/* What a map must keep within to be in a workshop, so that it can harm nobody who plays it. */
#pragma once

#include "format/document.h"
#include "format/level.h"

enum {
    WORKSHOP_BYTES = 128 << 10,
    WORKSHOP_COLS = 1000,
    WORKSHOP_ROWS = 128,
    WORKSHOP_MARKERS = 200
};

/* Even a draft must pass this. `text` is the document as it is written. */
bool workshop_limits_fit(const Document *document, Span text, Message *why);
/* Adds what only a workshop finds wrong with a level. Returns whether it has no faults at all. */
bool workshop_limits_check(const Level *level, Faults *faults);
