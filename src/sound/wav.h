/* A run's sound as a WAV file: 16-bit PCM in stereo, at the usual volumes. */
#pragma once

#include "format/replay.h"

enum { MAX_WAV_MINUTES = 20 };

/* False, with nothing written, if the run is longer than that. */
bool wav_write(Buffer *out, const Replay *replay);
