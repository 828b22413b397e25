/* The editor's lists: the form for the header and the size, and the palette of tiles. */
#pragma once

#include "scenes/editor/state.h"

void editor_open_form(Editor *editor);
void editor_open_palette(Editor *editor);
