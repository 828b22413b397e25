/* The meaning of a map's grid: its tiles, and the markers that the header has defined. */
#pragma once

#include "format/document.h"
#include "format/level.h"

void grid_read(Level *level, const Document *document, Faults *faults);
