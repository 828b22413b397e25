/* Ranks in words, as the screens and the plain commands both give them. */
#pragma once

#include "arcade/db/ranking.h"

/* It stands by a time that was set on a terminal without key releases, which is harder. */
#define NO_RELEASES_LEGEND "* set without key releases"

typedef struct {
    char text[48];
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
