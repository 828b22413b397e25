/* What the editor's keys and mouse do. */
#pragma once

#include "scenes/editor/state.h"

void editor_event(Editor *editor, const Event *event);
