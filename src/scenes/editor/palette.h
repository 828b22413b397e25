/* Choosing a tile for the brush, or a thing to place. */
#pragma once

#include "scenes/editor/state.h"

void editor_open_palette(Editor *editor);
