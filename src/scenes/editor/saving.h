/* Saving, leaving and recovering, none of which may lose work without asking. */
#pragma once

#include "scenes/editor/state.h"

void editor_save(Editor *editor);
void editor_quit(Editor *editor);
void editor_keep_recovery(Editor *editor);
void editor_offer_recovery(Editor *editor);
