/* Trying the draft from the cursor: playing it, and the reach of a jump and of the rope. */
#pragma once

#include "scenes/editor/state.h"

void editor_playtest(Editor *editor);
void editor_draw_reach(const Editor *editor, const Painter *painter);
