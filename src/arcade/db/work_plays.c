#include "arcade/db/work_plays.h"

#include "base/memory.h"

void work_plays_save(Database *database, PlayerId player, const PlayNotes *notes)
{
    const SqlValue code = sql_text(notes->code.text);
    if (!database_change(database,
                         "UPDATE works SET deaths = deaths + ?4 WHERE code = ?1 AND author != ?2 "
                         "AND revision = ?3"
                         "  AND EXISTS (SELECT 1 FROM players WHERE id = ?2)",
                         SQL_VALUES(code, sql_int(player), sql_revision(notes->revision),
                                    sql_int(notes->death_count))))
        return;
    database_run(database,
                 "INSERT INTO work_plays VALUES (?1, ?2, ?3, 0) ON CONFLICT (player, code) DO "
                 "UPDATE SET has_won = max(has_won, ?3)",
                 SQL_VALUES(code, sql_int(player), sql_int(notes->has_won)));
    for (const Spot *at = notes->deaths; at < notes->deaths + notes->death_count; at++)
        database_run(database,
                     "INSERT INTO work_deaths VALUES (?, ?, ?, 1) ON CONFLICT (code, x, y) DO "
                     "UPDATE SET count = count + 1",
                     SQL_VALUES(code, sql_int(at->col), sql_int(at->row)));
}

Opinion work_plays_opinion(Database *database, WorkCode code, PlayerId player)
{
    const SqlValue *values = SQL_VALUES(sql_text(code.text), sql_int(player));
    return (Opinion){
        database_run(database, "SELECT 1 FROM work_plays WHERE code = ? AND player = ?", values) !=
            0,
        database_run(database, "SELECT likes FROM work_plays WHERE code = ? AND player = ?",
                     values) != 0,
        database_run(database, "SELECT 1 FROM work_reports WHERE code = ? AND player = ?",
                     values) != 0};
}

bool work_plays_set_like(Database *database, WorkCode code, PlayerId player, bool likes)
{
    return database_change(database,
                           "UPDATE work_plays SET likes = ?3 WHERE code = ?1 AND player = ?2",
                           SQL_VALUES(sql_text(code.text), sql_int(player), sql_int(likes)));
}

void work_plays_report(Database *database, WorkCode code, PlayerId player, const char *reason)
{
    database_run(database, "INSERT OR REPLACE INTO work_reports VALUES (?, ?, ?)",
                 SQL_VALUES(sql_text(code.text), sql_int(player), sql_text(reason)));
}

void work_plays_write_reports(Database *database, WorkCode code, Buffer *out)
{
    const SqlValue *values = SQL_VALUES(sql_text(code.text));
    Query query = database_query(database,
                                 "SELECT printf('%s (%d: %s)', reason, count(*), "
                                 "group_concat(name, ', ')) FROM work_reports "
                                 "JOIN players ON id = player WHERE code = ? GROUP BY reason",
                                 values);
    for (char line[200]; query_next(&query);) {
        query_copy(&query, 0, line, sizeof line);
        buffer_printf(out, "        %s\n", line);
    }
    query_end(&query);
}

Grave *work_plays_graves(Database *database, WorkCode code, int *count)
{
    const SqlValue *values = SQL_VALUES(sql_text(code.text));
    Query query =
        database_query(database, "SELECT x, y, count FROM work_deaths WHERE code = ?", values);
    Grave *graves = NULL;
    size_t capacity = 0;
    for (*count = 0; query_next(&query); ++*count) {
        graves = memory_reserve(graves, &capacity, (size_t)*count + 1, sizeof *graves);
        graves[*count] = (Grave){{(int)query_int(&query, 0), (int)query_int(&query, 1)},
                                 (int)query_int(&query, 2)};
    }
    query_end(&query);
    return graves;
}
