/* Opening or generating what a command names, and reporting why not. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "format/replay.h"
#include "generate/recipe.h"
#include "store/pack_folder.h"

/* Its `level` must be freed whatever the status. */
Status open_level(const char *map, PackLevel *loaded);
/* Whether a word names a folder, and not a level that happens to share its name. */
bool names_a_pack(const char *word);
/* It fails only if none of the pack can be played. Both results must be freed either way. */
Status open_pack(const char *folder, bool may_index, Pack *pack, PackReport *found);
/* The level's physics, as the options change them. */
Status open_tuning(const Level *level, const Options *options, Tuning *tuning);
/* The replay must be freed whatever the status. */
Status open_replay(const char *path, Replay *replay);
/* The first word's level and its tuning. A playground, which has nothing to win, is refused. */
Status open_level_to_win(const Options *options, PackLevel *loaded, Tuning *tuning);

/* Returns the map. If standard error is a terminal, it shows how far the work has got. */
Buffer generate_with_progress(Seed seed);
