/* Ranked runs, as they go into the database and come out of it. Each is verified once, going in. */
#pragma once

#include "arcade/db/players.h"
#include "format/replay.h"
#include "store/level_id.h"

typedef int64_t ScoreId;
typedef int64_t RoundId; /* the second at which it starts; or 0 for a run outside any race */

/* What is known of a run besides its replay. */
typedef struct {
    PlayerId player;
    const char *level; /* its name in the tables; or NULL if the replay's is right */
    RoundId round;
    bool no_releases; /* their terminal did not report key releases */
    int64_t time;     /* in seconds since 1970; or 0 if unknown, which keeps it out of the feed */
} Submission;

/*
 * Within a transaction. The run is kept if it is the player's best on its level. False if it does
 * not verify as a fair win. Offering a run twice does no harm.
 */
bool scores_offer(Database *database, const Submission *submission, const Buffer *replay_text);
/* A player's best on a level, or 0. */
ScoreId scores_find(Database *database, PlayerId player, Revision revision);
/* The same, of any revision that has had that name: the fastest. */
ScoreId scores_find_by_name(Database *database, PlayerId player, const LevelId *id);
/* Notes that the level has had that revision, so that its times are found once it is redrawn. */
void scores_name_level(Database *database, const LevelId *id);
/* On any revision that has had that name. */
bool scores_has_any(Database *database, const LevelId *id);
/* Within a transaction. Version 2 of the database had a whole map in each run. */
void scores_take_out_maps(Database *database);
/* Empty if there is no such score. */
Buffer scores_replay_text(Database *database, ScoreId score);
/* The replay must be freed either way. */
bool scores_load_replay(Database *database, ScoreId score, Replay *replay);

static inline SqlValue sql_revision(Revision revision)
{
    return sql_int((int64_t)revision);
}
