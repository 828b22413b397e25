/* Trying the draft: playing it, and the reach of a jump and of the rope. */
#pragma once

#include "scenes/editor/state.h"

/* With the cursor on the start, it is as editor_play_from_start. */
void editor_playtest(Editor *editor);
/* A fair win is a proof, and lets a guest publish. */
void editor_play_from_start(Editor *editor);
void editor_draw_reach(const Editor *editor, const Painter *painter);
