/* The tools that take two places: lines, rectangles, selections, and things with their ends. */
#pragma once

#include "scenes/editor/state.h"

/* Takes that tool up at the cursor; or if it is in hand already, finishes it. */
void editor_use_tool(Editor *editor, Tool tool);
/* Finishes the tool that is waiting, or else paints one cell. */
void editor_paint(Editor *editor);
/* Returns whether that key has a meaning for what is selected or carried. */
bool editor_selection_key(Editor *editor, uint32_t key);
/* What to do next. It is empty if no tool is waiting. */
Message editor_tool_hint(const Editor *editor);
