/* Signs, movers and zones as their maker sees them: each with its path or its area, and moving. */
#pragma once

#include "scenes/editor/state.h"

/* Over the grid, in place of their digits. */
void editor_draw_things(const Editor *editor, const Painter *still);
