/* Inserting and deleting rows and columns, at the cursor. */
#pragma once

#include "scenes/editor/state.h"

void editor_open_lines_menu(Editor *editor);
