#include "arcade/db/judging.h"

#include "arcade/db/copies.h"
#include "format/units.h"

/* On the level's present revision first, and then on any that it has had. */
#define THEIRS_THERE                                                                               \
    "SELECT id FROM scores WHERE (player = ?1 OR partner = ?1) AND (revision = ?2 OR revision IN " \
    "(SELECT revision FROM levels WHERE name = ?3)) AND standing IN "

static ScoreId find(Database *database, const char *sql, PlayerId player, const LevelId *level)
{
    const LevelIdText name = level_id_text(level);
    return database_run(
        database, sql,
        SQL_VALUES(sql_int(player), sql_revision(level->revision), sql_text(name.text)));
}

/* Its time in any round goes with it, unless they have a better one there that counts. */
static int judge(Database *database, ScoreId score, bool counts)
{
    const SqlValue *id = SQL_VALUES(sql_int(score));
    const int64_t player = database_run(database, "SELECT player FROM scores WHERE id = ?", id);
    const int64_t revision = database_run(database, "SELECT revision FROM scores WHERE id = ?", id);
    const int64_t ticks = database_run(database, "SELECT ticks FROM scores WHERE id = ?", id);
    const bool is_pairs =
        database_run(database, "SELECT partner FROM scores WHERE id = ?", id) != 0;
    database_run(
        database,
        "UPDATE scores SET standing = ?2, since = max(?3, 1 + (SELECT max(since) FROM scores WHERE "
        "player = ?4)) WHERE id = ?1",
        SQL_VALUES(id[0],
                   sql_text(!counts    ? "struck"
                            : is_pairs ? "pair"
                                       : "spare"),
                   sql_now(), sql_int(player)));
    scores_find_best(database, player, (Revision)revision);
    database_run(
        database,
        "UPDATE OR REPLACE round_times AS own SET counts = ?4 WHERE player = ?1 AND ticks = ?3 AND "
        "(SELECT revision FROM rounds WHERE id = round) = ?2 AND NOT (?4 AND EXISTS "
        "(SELECT 1 FROM round_times WHERE round = own.round AND player = ?1 AND counts AND ticks "
        "<= ?3))",
        SQL_VALUES(sql_int(player), sql_int(revision), sql_int(ticks), sql_int(counts)));
    return (int)ticks;
}

int judging_strike(Database *database, PlayerId player, const LevelId *level)
{
    return judge(database,
                 find(database,
                      THEIRS_THERE "('best', 'pair', 'marked') ORDER BY revision != ?2, ticks",
                      player, level),
                 false);
}

ScoreId judging_find(Database *database, PlayerId player, const LevelId *level)
{
    return find(database,
                THEIRS_THERE "('marked', 'struck') ORDER BY revision != ?2, since DESC, id DESC",
                player, level);
}

int judging_allow(Database *database, ScoreId score, const PackEntry *level, Message *news)
{
    const int ticks = judge(database, score, true);
    if (!database_run(
            database,
            "SELECT 1 FROM records JOIN scores USING (player, revision, ticks) WHERE scores.id = ?",
            SQL_VALUES(sql_int(score))))
        scores_announce(database, score, level_id_text(&level->id).text, level->title,
                        wall_clock_ms() / 1000, news);
    return ticks;
}

void judging_write_list(Database *database, Buffer *out)
{
    Query query = database_query(database,
                                 "SELECT name, ticks, (SELECT min(name) FROM levels WHERE revision "
                                 "= scores.revision), standing = 'marked', copied "
                                 "FROM scores JOIN players ON players.id = player WHERE standing "
                                 "IN ('marked', 'struck') ORDER BY since",
                                 NULL);
    while (query_next(&query)) {
        char name[NICKNAME_SIZE];
        char clock[CLOCK_SIZE];
        LevelIdText level;
        query_copy(&query, 0, name, sizeof name);
        query_copy(&query, 2, level.text, sizeof level.text);
        buffer_printf(out, "%-24s %-16s %9s  ", level.text, name,
                      time_text((int)query_int(&query, 1), clock));
        if (query_int(&query, 3))
            buffer_printf(out, "marked: it has the keys of %s\n",
                          copies_source(database, query_int(&query, 4)).text);
        else
            buffer_puts(out, "struck\n");
    }
    query_end(&query);
}
