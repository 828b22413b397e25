#include "arcade/db/rounds.h"

/* After a round, in which a win may still be on its way from the inbox. */
enum { LATE_WIN_MS = 3600 * 1000 };

#define ROUND_WHERE                                                                           \
    "SELECT id, room, begun, number, starts, ends, next, level, title, revision FROM rounds " \
    "WHERE "

static Round find_round(Database *database, const char *sql, const SqlValue *values)
{
    Round round = {0};
    Query query = database_query(database, sql, values);
    if (query_next(&query)) {
        round = (Round){.id = query_int(&query, 0),
                        .match.begun_ms = query_int(&query, 2),
                        .number = (int)query_int(&query, 3),
                        .start_ms = query_int(&query, 4),
                        .end_ms = query_int(&query, 5),
                        .next_ms = query_int(&query, 6),
                        .level = level_id_parse(query_text(&query, 7))};
        round.level.revision = (Revision)query_int(&query, 9);
        query_copy(&query, 1, round.match.room, sizeof round.match.room);
        query_copy(&query, 8, round.title, sizeof round.title);
    }
    query_end(&query);
    return round;
}

Round rounds_latest(Database *database, const Match *match)
{
    return find_round(database, ROUND_WHERE "room = ? AND begun = ? ORDER BY id DESC",
                      SQL_VALUES(sql_text(match->room), sql_int(match->begun_ms)));
}

Round rounds_before(Database *database, const char *room, int64_t before_ms)
{
    return find_round(
        database,
        ROUND_WHERE
        "room = ?1 AND starts < ?2 AND next > ?3 AND "
        "EXISTS (SELECT 1 FROM round_times WHERE round = id AND counts) ORDER BY starts DESC",
        SQL_VALUES(sql_text(room), sql_int(before_ms),
                   sql_int(wall_clock_ms() - RESULTS_KEPT_DAYS * (DAY_SECONDS * 1000LL))));
}

Round rounds_find(Database *database, RoundId id)
{
    return find_round(database, ROUND_WHERE "id = ?", SQL_VALUES(sql_int(id)));
}

/* The pack's own copy comes first, since that has its theme and its route. */
bool rounds_load_level(Database *database, const Catalogue *catalogue, const Round *round,
                       PackLevel *level)
{
    if (catalogue_load(catalogue, &round->level, level) &&
        level->level.revision == round->level.revision)
        return true;
    const SqlValue *values = SQL_VALUES(sql_int(round->id));
    Faults faults = {0};
    Query query = database_query(database, "SELECT text FROM round_maps WHERE round = ?", values);
    level_free(&level->level);
    const bool is_sound =
        query_next(&query) && pack_load_text(query_text(&query, 0), &round->level, level, &faults);
    query_end(&query);
    faults_free(&faults);
    return is_sound;
}

static void drop_old(Database *database)
{
    const int64_t now_ms = wall_clock_ms();
    database_run(database, "DELETE FROM rounds WHERE next < ?",
                 SQL_VALUES(sql_int(now_ms - RESULTS_KEPT_DAYS * (DAY_SECONDS * 1000LL))));
    database_run(database,
                 "DELETE FROM rounds WHERE next BETWEEN ?1 - ?2 AND ?1 AND NOT EXISTS (SELECT 1 "
                 "FROM round_times WHERE round = id)",
                 SQL_VALUES(sql_int(now_ms - LATE_WIN_MS), sql_int(LATE_WIN_MS)));
    database_run(database,
                 "DELETE FROM round_maps WHERE (SELECT ends FROM rounds WHERE id = round) <= ?",
                 SQL_VALUES(sql_int(now_ms)));
}

void rounds_add(Database *database, const Round *round, const PackLevel *level)
{
    const LevelIdText name = level_id_text(&level->entry.id);
    drop_old(database);
    database_run(database, "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(sql_text(round->match.room), sql_int(round->match.begun_ms),
                            sql_int(round->number), sql_int(round->start_ms),
                            sql_int(round->end_ms), sql_int(round->next_ms), sql_text(name.text),
                            sql_text(level->entry.title), sql_revision(level->level.revision)));
    database_run(database, "INSERT INTO round_maps VALUES (last_insert_rowid(), ?)",
                 SQL_VALUES(sql_text(buffer_text(&level->level.text))));
}

void rounds_cut_short(Database *database, RoundId id)
{
    database_run(database,
                 "UPDATE rounds SET ends = min(ends, ?2), next = min(next, ?2) WHERE id = ?1",
                 SQL_VALUES(sql_int(id), sql_now()));
}

void rounds_delete(Database *database, RoundId id)
{
    database_run(database, "DELETE FROM rounds WHERE id = ?", SQL_VALUES(sql_int(id)));
}
