/* The editor's drawing tools. */
#pragma once

#include "edit/draft.h"

/* One cell. A start replaces any other. */
void shape_dot(Draft *draft, Spot spot, uint32_t symbol);
void shape_line(Draft *draft, Spot from, Spot to, uint32_t symbol);
void shape_rectangle(Draft *draft, Area area, uint32_t symbol);
void shape_fill(Draft *draft, Spot spot, uint32_t symbol);
/* The clip is a grid with no header, which the caller frees. */
Document shape_copy(const Draft *draft, Area area);
void shape_paste(Draft *draft, const Document *clip, Spot corner);
/* Moves everything right and down, into new air. False if the grid would pass the limit. */
bool shape_make_room(Draft *draft, Spot by);
