/* Changing a sign, a mover or a zone that has been placed. */
#pragma once

#include "scenes/editor/state.h"

/* For the thing at the cursor. */
void editor_open_thing_menu(Editor *editor);
/* Asks for the words of the sign at the cursor, or of a new one there. */
void editor_ask_for_sign(Editor *editor);
