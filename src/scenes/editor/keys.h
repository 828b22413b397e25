/* What the editor's keys and mouse do. */
#ifndef GRAPNEL_SCENES_EDITOR_KEYS_H
#define GRAPNEL_SCENES_EDITOR_KEYS_H

#include "scenes/editor/state.h"

void editor_event(Editor *editor, const Event *event);

#endif
