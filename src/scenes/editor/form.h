/* The editor's lists: the form for the header and the size, and the palette of tiles. */
#ifndef GRAPNEL_SCENES_EDITOR_FORM_H
#define GRAPNEL_SCENES_EDITOR_FORM_H

#include "scenes/editor/state.h"

void editor_open_form(Editor *editor);
void editor_open_palette(Editor *editor);

#endif
