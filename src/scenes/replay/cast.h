/* A run as an asciicast v2 recording. */
#pragma once

#include "format/replay.h"
#include "view/canvas/look.h"

/* A longer run would make a file too large to share, or to hold in memory. */
enum { MAX_CAST_BYTES = 64 << 20 };

/* False if it passes that limit. */
bool cast_write(Buffer *out, const Replay *replay, int cols, int rows, Look look);
