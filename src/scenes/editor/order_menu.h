/* The list of a pack's maps, in which they are opened, reordered and deleted. */
#pragma once

#include "scenes/editor/state.h"

void editor_open_order_menu(Editor *editor);
