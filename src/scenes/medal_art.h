/* How a medal looks. */
#pragma once

#include "store/medal.h"
#include "view/canvas/palette.h"

/* INK_FAINT for none. */
Ink medal_ink(Medal medal);
/* Five rows. For none, it is a flag. */
const char *medal_emblem(Medal medal);
