/* Opening what a command names, and reporting why not. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "format/replay.h"
#include "store/file.h"

/* Its `level` must be freed whatever the status. */
Status open_level(const Options *options, const char *map, PackLevel *loaded);
/* The level's physics, as the options change them. */
Status open_tuning(const Level *level, const Options *options, Tuning *tuning);
/* The replay must be freed whatever the status. */
Status open_replay(const char *path, Replay *replay);
/* The first word's level and its tuning. A playground, which has nothing to win, is refused. */
Status open_level_to_win(const Options *options, PackLevel *loaded, Tuning *tuning);
