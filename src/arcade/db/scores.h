/*
 * Runs, as they go into the database and come out of it. Each is verified once, going in, and has a
 * standing. A player's 'best' on a level is ranked, and a 'spare' takes its place if that is
 * 'struck' by the host. One that has copied its keys is 'marked', until the host allows it. The
 * best of two who climbed together is a 'pair', in a table of its own.
 */
#pragma once

#include "arcade/db/players.h"
#include "store/catalogue.h"

/* For one player on one level. */
enum { KEPT_FAIR_RUNS = 3, KEPT_MARKED_RUNS = 2 };

typedef int64_t ScoreId;
typedef int64_t RoundId; /* 0 for a run outside any race */

/* What is known of a run besides its replay. */
typedef struct {
    PlayerId player;
    PlayerId partner;  /* or 0 */
    const char *level; /* its name in the tables; or NULL if the replay's is right */
    RoundId round;
    bool no_releases; /* their terminal did not report key releases */
    int64_t time;     /* in seconds since 1970; or 0 if unknown, which keeps it out of the feed */
} Submission;

/*
 * Within a transaction. False if it does not verify as a fair win. Offering a run twice does no
 * harm. With no catalogue, none is marked. `news` is set if it is a record, or is marked.
 */
bool scores_offer(Database *database, const Catalogue *catalogue, const Submission *submission,
                  const Buffer *replay_text, Message *news);
/* Within a transaction: ranks their fastest fair run on that revision, and drops those too slow to
 * keep. */
void scores_find_best(Database *database, PlayerId player, Revision revision);
/* Puts a run that has just become first on its level into the feed, and says so in `news`. */
void scores_announce(Database *database, ScoreId score, const char *level, const char *title,
                     int64_t time, Message *news);

/* A player's best on that revision, or else on any that has had the level's name; or 0. If
 * `partner` is 0 it may be alone or with anyone. */
ScoreId scores_find(Database *database, PlayerId player, PlayerId partner, const LevelId *id);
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
