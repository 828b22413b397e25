/* Saving, leaving and recovering, none of which may lose work without asking. */
#pragma once

#include "scenes/editor/state.h"

void editor_save(Editor *editor);
/* To that path from now on, making its folders if it is among the player's own. */
/* `pack` is the folder of the pack that the path is in, or empty. */
bool editor_save_to(Editor *editor, const Path *path, const char *pack, Message *why);
void editor_quit(Editor *editor);
/* Leaves this map for another, which need not exist yet. */
void editor_go_to(Editor *editor, const Path *map);
void editor_keep_recovery(Editor *editor);
void editor_offer_recovery(Editor *editor);
