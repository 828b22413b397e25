#include "arcade/db/ranking.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "format/units.h"

/* Every query here starts with these columns, so that a row is read in one way. */
enum { COLUMN_PLAYER, COLUMN_TICKS, COLUMN_NO_RELEASES, COLUMN_SCORE, COLUMN_TALLY, COLUMN_MORE };

static Rank read_rank(const Query *query, int place)
{
    const int64_t ticks = query_int(query, COLUMN_TICKS);
    return (Rank){.place = place,
                  .player = query_int(query, COLUMN_PLAYER),
                  .score = query_int(query, COLUMN_SCORE),
                  .ticks = ticks < INT_MAX ? (int)ticks : INT_MAX,
                  .tally = (int)query_int(query, COLUMN_TALLY),
                  .no_releases = query_int(query, COLUMN_NO_RELEASES) != 0};
}

static void add_name(Database *database, Rank *rank)
{
    const SqlValue *values = SQL_VALUES(sql_int(rank->player));
    if (!rank->place)
        return;
    Query query = database_query(
        database, "SELECT coalesce(name, '(unnamed)') FROM players WHERE id = ?", values);
    if (query_next(&query))
        query_copy(&query, 0, rank->name, sizeof rank->name);
    query_end(&query);
}

/* One pass over an index finds every place. Only the rows that are kept get their names. */
static Ranking read_ranking(Database *database, const char *sql, const SqlValue *values,
                            PlayerId asker)
{
    Ranking ranking = {0};
    Rank previous = {0};
    Query query = database_query(database, sql, values);
    while ((asker || ranking.count < RANKING_PLACES) && query_next(&query)) {
        const Rank rank = read_rank(&query, ++ranking.total);
        if (ranking.count < RANKING_PLACES)
            ranking.top[ranking.count++] = rank;
        if (rank.player == asker && !ranking.own.place) {
            ranking.own = rank;
            ranking.ahead = previous;
        }
        previous = rank;
    }
    query_end(&query);
    for (int i = 0; i < ranking.count; i++)
        add_name(database, &ranking.top[i]);
    add_name(database, &ranking.own);
    add_name(database, &ranking.ahead);
    return ranking;
}

Ranking ranking_of_level(Database *database, Revision revision, PlayerId asker)
{
    return read_ranking(database,
                        "SELECT player, ticks, no_releases, id, 1 FROM scores "
                        "WHERE revision = ? AND standing = 'best' ORDER BY ticks, id",
                        SQL_VALUES(sql_revision(revision)), asker);
}

static void add_pairs_names(Database *database, Rank *rank)
{
    if (!rank->score)
        return;
    Query query = database_query(
        database,
        "SELECT one.name || ' & ' || other.name FROM scores, players AS one, players AS other "
        "WHERE scores.id = ? AND one.id = min(player, partner) AND other.id = max(player, partner)",
        SQL_VALUES(sql_int(rank->score)));
    if (query_next(&query))
        query_copy(&query, 0, rank->name, sizeof rank->name);
    query_end(&query);
}

Ranking ranking_of_pairs(Database *database, Revision revision, PlayerId asker)
{
    Ranking ranking = read_ranking(
        database,
        "SELECT CASE partner WHEN ?2 THEN partner ELSE player END, min(ticks), no_releases, id, 1 "
        "FROM scores WHERE revision = ?1 AND standing = 'pair' "
        "GROUP BY min(player, partner), max(player, partner) ORDER BY 2, id",
        SQL_VALUES(sql_revision(revision), sql_int(asker)), asker);
    for (int i = 0; i < ranking.count; i++)
        add_pairs_names(database, &ranking.top[i]);
    add_pairs_names(database, &ranking.own);
    add_pairs_names(database, &ranking.ahead);
    return ranking;
}

Ranking ranking_before_redrawing(Database *database, const LevelId *level, PlayerId asker)
{
    const LevelIdText name = level_id_text(level);
    return read_ranking(
        database,
        "SELECT player, ticks, no_releases, id, 1 FROM scores WHERE revision IN "
        "(SELECT revision FROM levels WHERE name = ? AND revision != ?) AND standing = 'best' "
        "ORDER BY ticks, id",
        SQL_VALUES(sql_text(name.text), sql_revision(level->revision)), asker);
}

Ranking ranking_of_marked(Database *database, Revision revision)
{
    return read_ranking(database,
                        "SELECT player, min(ticks), no_releases, id, 1 FROM scores AS run WHERE "
                        "revision = ?1 AND standing = 'marked' AND NOT EXISTS "
                        "(SELECT 1 FROM scores WHERE player = run.player AND revision = ?1 AND "
                        "standing = 'best' AND ticks <= run.ticks) "
                        "GROUP BY player ORDER BY 2, id",
                        SQL_VALUES(sql_revision(revision)), 0);
}

/* Each time that counts in the rounds that follow, with its place and its points. */
#define PLACED(rounds)                                                                         \
    "(SELECT *, CASE place WHEN 1 THEN 10 WHEN 2 THEN 8 ELSE max(1, 9 - place) END AS points " \
    "FROM "                                                                                    \
    "(SELECT *, row_number() OVER (PARTITION BY round ORDER BY ticks, rowid) AS place "        \
    "FROM round_times WHERE counts AND round " rounds "))"

static const char round_sql[] =
    "SELECT player, ticks, no_releases, 0, points FROM " PLACED("= ?") " ORDER BY place";
static const char match_sql[] =
    "SELECT player, sum(ticks), min(no_releases), 0, sum(points) FROM " PLACED(
        "IN (SELECT id FROM rounds WHERE room = ? AND begun = ?)") " GROUP BY player ORDER BY 5 "
                                                                   "DESC, count(*) DESC, 2, player";

Ranking ranking_of_round(Database *database, RoundId round, PlayerId asker)
{
    return read_ranking(database, round_sql, SQL_VALUES(sql_int(round)), asker);
}

Ranking ranking_of_match(Database *database, const Match *match, PlayerId asker)
{
    return read_ranking(database, match_sql,
                        SQL_VALUES(sql_text(match->room), sql_int(match->begun_ms)), asker);
}

static RankList read_list(Database *database, const char *sql, const SqlValue *values)
{
    RankList list = {0};
    Query query = database_query(database, sql, values);
    for (size_t capacity = 0; query_next(&query); list.count++) {
        list.ranks = memory_reserve(list.ranks, &capacity, (size_t)list.count + 1, sizeof(Rank));
        list.ranks[list.count] = read_rank(&query, list.count + 1);
        add_name(database, &list.ranks[list.count]);
    }
    query_end(&query);
    return list;
}

RankList ranking_list_round(Database *database, RoundId round)
{
    return read_list(database, round_sql, SQL_VALUES(sql_int(round)));
}

RankList ranking_list_match(Database *database, const Match *match)
{
    return read_list(database, match_sql,
                     SQL_VALUES(sql_text(match->room), sql_int(match->begun_ms)));
}

Ranking ranking_overall(Database *database, const Pack *pack, PlayerId asker)
{
    Buffer sql = {0};
    buffer_puts(&sql,
                "SELECT player, sum(ticks), min(no_releases), 0, count(*) "
                "FROM scores INDEXED BY best_by_player WHERE standing = 'best' AND revision IN (");
    for (int i = 0; i < pack_length(pack); i++)
        buffer_printf(&sql, "%s%" PRId64, i ? "," : "", (int64_t)pack->entries[i].id.revision);
    buffer_puts(&sql, ") GROUP BY player ORDER BY count(*) DESC, sum(ticks), max(id)");
    const Ranking ranking = read_ranking(database, buffer_text(&sql), NULL, asker);
    buffer_free(&sql);
    return ranking;
}

Feed ranking_feed(Database *database, int most)
{
    Feed feed = {0};
    Query query = database_query(
        database,
        "SELECT player, records.ticks, records.no_releases, scores.id, 1, time, level, title "
        "FROM records CROSS JOIN scores USING (player, revision) "
        "WHERE standing = 'best' AND scores.ticks <= records.ticks ORDER BY records.id DESC",
        NULL);
    while (feed.count < most && query_next(&query)) {
        NewRecord *record = &feed.records[feed.count++];
        record->rank = read_rank(&query, 1);
        record->time = query_int(&query, COLUMN_MORE);
        record->level = level_id_parse(query_text(&query, COLUMN_MORE + 1));
        query_copy(&query, COLUMN_MORE + 2, record->title, sizeof record->title);
        add_name(database, &record->rank);
    }
    query_end(&query);
    return feed;
}

int ranking_rows(const Ranking *ranking, int most, Rank *rows)
{
    const bool is_own_lower = ranking->own.place > min_int(most, ranking->count);
    int count = 0;
    for (; count < min_int(most - is_own_lower, ranking->count); count++)
        rows[count] = ranking->top[count];
    if (is_own_lower && most > 0)
        rows[count++] = ranking->own;
    return count;
}

RankText rank_time_text(const Rank *rank)
{
    RankText words;
    char clock[CLOCK_SIZE];
    text_printf(words.text, sizeof words.text, "%s%c", time_text(rank->ticks, clock),
                rank->no_releases ? '*' : ' ');
    return words;
}

RankText rank_total_text(const Rank *rank)
{
    RankText words;
    text_printf(words.text, sizeof words.text, "%2d won %9s", rank->tally,
                rank_time_text(rank).text);
    return words;
}

RankText rank_place_text(const Ranking *ranking)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const int place = ranking->own.place;
    const bool is_plain = place % 10 > 3 || place % 100 / 10 == 1;
    RankText words;
    text_printf(words.text, sizeof words.text, "%d%s of %d", place,
                endings[is_plain ? 0 : place % 10], ranking->total);
    return words;
}

RankText rank_gap_text(const Ranking *ranking)
{
    const bool leads = ranking->own.place == 1;
    const Rank *other = leads ? &ranking->top[1] : &ranking->ahead;
    const int gap = abs(ranking->own.ticks - other->ticks);
    RankText words = {""};
    if (other->place && gap == 0)
        text_printf(words.text, sizeof words.text, "level with %s", other->name);
    else if (other->place)
        text_printf(words.text, sizeof words.text, "%.2f s %s %s", (double)gap / TICKS_PER_SECOND,
                    leads ? "ahead of" : "behind", other->name);
    return words;
}

RankText record_age_text(const NewRecord *record, int64_t now_ms)
{
    const int minutes = (int)((now_ms / 1000 - record->time) / 60);
    RankText words = {"just now"};
    if (minutes >= 48 * 60)
        text_printf(words.text, sizeof words.text, "%d days ago", minutes / (24 * 60));
    else if (minutes >= 60)
        text_printf(words.text, sizeof words.text, "%d h ago", minutes / 60);
    else if (minutes >= 1)
        text_printf(words.text, sizeof words.text, "%d min ago", minutes);
    return words;
}

bool ranks_have_mark(const Rank *ranks, int count)
{
    for (int i = 0; i < count; i++)
        if (ranks[i].no_releases)
            return true;
    return false;
}
