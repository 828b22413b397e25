/* The editor's drawing tools. */
#pragma once

#include "edit/draft.h"

/* One cell. A start replaces any other. */
void shape_dot(Draft *draft, Spot spot, uint32_t symbol);
void shape_line(Draft *draft, Spot from, Spot to, uint32_t symbol);
void shape_rectangle(Draft *draft, Area area, uint32_t symbol);
void shape_fill(Draft *draft, Spot spot, uint32_t symbol);
/*
 * Columns, for AXIS_X, or else rows, before that one. A count below 0 deletes them from there on.
 * False if the grid would pass its limit, or has too few.
 */
bool shape_insert_lines(Draft *draft, Axis axis, int at, int count);
