/* From a map's text to a Level, with every fault in it. */
#pragma once

#include "format/document.h"
#include "format/level.h"

/* Both return whether there were no faults. The level must be freed either way. */
bool level_parse(Level *level, Span text, Faults *faults);
bool level_build(Level *level, const Document *document, Faults *faults);
