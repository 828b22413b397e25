/* A rating as `grapnel rate` prints it, and as the editor shows it. */
#pragma once

#include "base/buffer.h"
#include "solve/rater.h"

/* `key: value` lines. `first_line` is the file's line for row 0. */
void rating_write(Buffer *out, const Rating *rating, int first_line);
/* What the rater is doing now, in a few words. */
const char *rating_stage_name(RaterStage stage);
