#include "arcade/db/notices.h"

enum { KEPT_NOTICES = 20 };

int64_t notices_newest(Database *database)
{
    return database_run(database, "SELECT max(id) FROM notices", NULL);
}

void notices_post(Database *database, const char *text)
{
    database_run(database, "INSERT INTO notices VALUES (NULL, ?)", SQL_VALUES(sql_text(text)));
    database_run(database, "DELETE FROM notices WHERE id <= ?",
                 SQL_VALUES(sql_int(notices_newest(database) - KEPT_NOTICES)));
}

bool notices_next(Database *database, int64_t *seen, Message *notice)
{
    const SqlValue *values = SQL_VALUES(sql_int(*seen));
    Query query =
        database_query(database, "SELECT id, text FROM notices WHERE id > ? ORDER BY id", values);
    const bool is_new = query_next(&query);
    if (is_new) {
        *seen = query_int(&query, 0);
        query_copy(&query, 1, notice->text, sizeof notice->text);
    }
    query_end(&query);
    return is_new;
}
