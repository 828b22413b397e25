/*
 * Few terminals have a direct-colour terminfo entry installed, and those that do lack the 256
 * numbered colours. So the terminal's own entry is copied, and given colours that cover both: a
 * number below 256 is that colour, and any other is red, green and blue. The screen then never has
 * to be opened again when the depth of colour changes.
 */
#pragma once

#include "base/buffer.h"

enum { NUMBERED_COLOURS = 256, DIRECT_COLOURS = 1 << 24 };

/* The entry that setupterm has loaded, so changed, as a value for $TERMINFO. */
Buffer colour_entry_text(const char *name);
