/* Copying a part of a map. A clip is a grid, with the header of the map that it came from. */
#pragma once

#include "edit/draft.h"

/* The caller frees it. */
Document clip_copy(const Draft *draft, Area area);
/* Leaves air, and drops the lines of the markers that were only there. */
void clip_erase(Draft *draft, Area area);
/* Whatever points or blows along that axis is turned round too. */
void clip_flip(Document *clip, Axis axis);
/* Its markers bring their lines, and take new symbols where theirs are in use. */
void clip_paste(Draft *draft, const Document *clip, Spot corner);
