/* The tables of who is fastest and the feed of new records, and their rows in words. */
#pragma once

#include "arcade/db/rounds.h"

enum { RANKING_PLACES = 10, FEED_LENGTH = 20 };

typedef struct {
    PlayerId player;
    ScoreId score; /* 0 unless the table is a level's */
    int place;     /* from 1; or 0 if there is no such row */
    int ticks;
    int tally; /* the levels won, in the overall table; the points, in a race */
    char name[2 * NICKNAME_SIZE + 2]; /* a pair's is "Ada & Bo" */
    bool no_releases;
} Rank;

typedef struct {
    Rank top[RANKING_PLACES];
    int count, total; /* of `top`, and of the whole table */
    Rank own, ahead;  /* the asker's row, and the one above it */
} Ranking;

/* Every row of a table. The caller frees them. */
typedef struct {
    Rank *ranks;
    int count;
} RankList;

typedef struct {
    int64_t time; /* in seconds since 1970 */
    LevelId level;
    char title[NAME_SIZE];
    Rank rank; /* whose score is that player's best there now */
} NewRecord;

typedef struct {
    NewRecord records[FEED_LENGTH]; /* newest first */
    int count;
} Feed;

/* With an `asker` of 0, each of these reads only the top, and `total` stops there. */
Ranking ranking_of_level(Database *database, Revision revision, PlayerId asker);
/* The best of each pair. Each row's player is the asker, if they are one of the two. */
Ranking ranking_of_pairs(Database *database, Revision revision, PlayerId asker);
/* Times from before a level was redrawn, which do not compete with the present ones. */
Ranking ranking_before_redrawing(Database *database, const LevelId *level, PlayerId asker);
/* Runs that wait for the host, and would be their players' best. */
Ranking ranking_of_marked(Database *database, Revision revision);
Ranking ranking_of_round(Database *database, RoundId round, PlayerId asker);
/* By points: 10, 8, 6, 5, 4, 3 and 2 for the first places of a round, and 1 for any other. */
Ranking ranking_of_match(Database *database, const Match *match, PlayerId asker);
RankList ranking_list_round(Database *database, RoundId round);
RankList ranking_list_match(Database *database, const Match *match);
/* By how many of a pack's levels each has a time on, and then by the sum of those times. */
Ranking ranking_overall(Database *database, const Pack *pack, PlayerId asker);
/* `most` is up to FEED_LENGTH. */
Feed ranking_feed(Database *database, int most);

/* The rows to show: the first `most` at most, of which the last is the asker's if that is lower. */
int ranking_rows(const Ranking *ranking, int most, Rank *rows);

/* It stands by a time that was set on a terminal without key releases, which is harder. */
#define NO_RELEASES_LEGEND "* set without key releases"
#define MARKED_LEGEND "? marked as a copy, and waiting for the host"

typedef struct {
    char text[64];
} RankText;

/* Its time, and then its mark or a space. */
RankText rank_time_text(const Rank *rank);
/* The same for a row of an overall table, after its count of levels. */
RankText rank_total_text(const Rank *rank);
/* Such as "2nd of 14". The asker must have a row. */
RankText rank_place_text(const Ranking *ranking);
/* Such as "0.42 s behind Ada". It is empty if the asker is alone. */
RankText rank_gap_text(const Ranking *ranking);
/* Such as "5 min ago". */
RankText record_age_text(const NewRecord *record, int64_t now_ms);
bool ranks_have_mark(const Rank *ranks, int count);
