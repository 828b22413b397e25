/* Adding a map to a pack, and moving among a pack's maps. */
#pragma once

#include "scenes/editor/state.h"

void editor_add_to_pack(Editor *editor);
void editor_previous_map(Editor *editor);
/* After the last, it starts a new one. */
void editor_next_map(Editor *editor);
/* Says which of its pack's maps this is. */
void editor_tell_place(Editor *editor);

/* The pack that it was opened in, or else the folder that it is in. */
Path editor_pack_folder(const Editor *editor);
/* From 0. A map that has never been saved comes after them all. */
int editor_place_among(const Editor *editor, const Path *folder, const FileList *maps);
