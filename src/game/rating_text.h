/* A rating as `grapnel rate` prints it, and as the editor shows it. */
#pragma once

#include "format/fault.h"
#include "solve/rater.h"

/* `key: value` lines. `first_line` is the file's line for row 0, or IN_CELLS. */
void rating_write(Buffer *out, const Rating *rating, int first_line);
/* What the rater is doing now, in a few words. */
Message rating_progress(RaterStage stage, int percent);
