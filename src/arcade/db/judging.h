/* What the host does with single runs. Each change is made within a transaction. */
#pragma once

#include "arcade/db/scores.h"

/* Their fastest run there that is ranked or marked. Returns its ticks, or 0 if they have none. */
int judging_strike(Database *database, PlayerId player, const LevelId *level);
/* The run of theirs there that was last marked or struck, or 0. */
ScoreId judging_find(Database *database, PlayerId player, const LevelId *level);
/* Returns its ticks. `news` is set if it is now the record. */
int judging_allow(Database *database, ScoreId score, const PackEntry *level, Message *news);
/* A line for each run that is marked or struck. */
void judging_write_list(Database *database, Buffer *out);
