/* The form for a map's header and its size. */
#pragma once

#include "scenes/editor/state.h"

void editor_open_form(Editor *editor);
/* As one edit, if it is a sound value for that key. An empty one removes the line. */
bool editor_set_line(Editor *editor, const char *key, const char *text, Message *why);
