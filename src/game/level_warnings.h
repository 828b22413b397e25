/* What is probably a mistake in a map that has no faults. It can still be played. */
#pragma once

#include "format/document.h"
#include "format/level.h"

/* The level was built from that document. */
void level_warnings(const Level *level, const Document *document, Faults *warnings);
