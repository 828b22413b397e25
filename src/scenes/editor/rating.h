/* Rating the draft, a slice each tick, and showing the result. */
#pragma once

#include "scenes/editor/state.h"

void editor_rate(Editor *editor);
