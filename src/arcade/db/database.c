#include "arcade/db/database.h"

#include "base/text.h"
#include "config.h"

#ifdef HAVE_SQLITE

#include <sqlite3.h>

static bool succeeds(Database *database, int result)
{
    const bool is_fine = result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE;
    if (!is_fine && !database->has_failed) {
        database->has_failed = true;
        database->was_busy = result == SQLITE_BUSY;
        message_set(&database->failure, "%s", sqlite3_errmsg(database->handle));
    }
    return is_fine;
}

bool database_is_built_in(Message *why)
{
    (void)why;
    return true;
}

Database database_open(const char *path)
{
    Database database = {0};
    const int result = sqlite3_open(path, &database.handle);
    succeeds(&database, result);
    return database;
}

void database_close(Database *database)
{
    sqlite3_close(database->handle);
    database->handle = NULL;
}

void database_wait(Database *database, int milliseconds)
{
    sqlite3_busy_timeout(database->handle, milliseconds);
}

static int bind_value(sqlite3_stmt *statement, int place, const SqlValue *value)
{
    const char *at = value->text.length ? value->text.at : "";
    if (value->kind == SQL_INT)
        return sqlite3_bind_int64(statement, place, value->number);
    if (value->kind == SQL_TEXT)
        return sqlite3_bind_text(statement, place, at, (int)value->text.length, SQLITE_STATIC);
    return sqlite3_bind_blob64(statement, place, at, value->text.length, SQLITE_STATIC);
}

Query database_query(Database *database, const char *sql, const SqlValue *values)
{
    Query query = {database, NULL};
    if (database->has_failed ||
        !succeeds(database, sqlite3_prepare_v2(database->handle, sql, -1, &query.statement, NULL)))
        return query;
    for (int i = 0; values && values[i].kind != SQL_END; i++)
        succeeds(database, bind_value(query.statement, i + 1, &values[i]));
    return query;
}

bool query_next(Query *query)
{
    if (query->database->has_failed)
        return false;
    const int result = sqlite3_step(query->statement);
    return succeeds(query->database, result) && result == SQLITE_ROW;
}

int64_t query_int(const Query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

Span query_text(const Query *query, int column)
{
    const char *at = sqlite3_column_blob(query->statement, column);
    return at ? (Span){at, (size_t)sqlite3_column_bytes(query->statement, column)} : span_of("");
}

void query_end(Query *query)
{
    succeeds(query->database, sqlite3_finalize(query->statement));
    query->statement = NULL;
}

void database_script(Database *database, const char *sql)
{
    if (!database->has_failed)
        succeeds(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

#else

bool database_is_built_in(Message *why)
{
    return message_set(why, "this copy of grapnel was built without SQLite, which an arcade needs");
}

static void fail(Database *database)
{
    database->has_failed = !database_is_built_in(&database->failure);
}

Database database_open(const char *path)
{
    Database database = {0};
    (void)path;
    fail(&database);
    return database;
}

void database_close(Database *database)
{
    (void)database;
}

void database_wait(Database *database, int milliseconds)
{
    (void)database, (void)milliseconds;
}

Query database_query(Database *database, const char *sql, const SqlValue *values)
{
    (void)sql, (void)values;
    fail(database);
    return (Query){database, NULL};
}

bool query_next(Query *query)
{
    (void)query;
    return false;
}

int64_t query_int(const Query *query, int column)
{
    (void)query, (void)column;
    return 0;
}

Span query_text(const Query *query, int column)
{
    (void)query, (void)column;
    return span_of("");
}

void query_end(Query *query)
{
    (void)query;
}

void database_script(Database *database, const char *sql)
{
    (void)sql;
    fail(database);
}

#endif

bool database_check(Database *database, Message *why)
{
    const bool has_failed = database->has_failed;
    database->has_failed = false;
    return !has_failed || message_set(why, "%s", database->failure.text);
}

int64_t database_run(Database *database, const char *sql, const SqlValue *values)
{
    Query query = database_query(database, sql, values);
    const int64_t first = query_next(&query) ? query_int(&query, 0) : 0;
    query_end(&query);
    return first;
}

bool database_change(Database *database, const char *sql, const SqlValue *values)
{
    database_run(database, sql, values);
    return database_run(database, "SELECT changes()", NULL) > 0;
}

void query_copy(const Query *query, int column, char *into, size_t size)
{
    text_copy_printable(query_text(query, column), into, size);
}

void database_begin(Database *database)
{
    database_script(database, "BEGIN IMMEDIATE");
}

bool database_end(Database *database, Message *why)
{
    database_script(database, "COMMIT");
    if (database_check(database, why))
        return true;
    /* On a copy, since this fails in its turn if the failure has already undone everything. */
    Database undoing = *database;
    database_script(&undoing, "ROLLBACK");
    return false;
}

bool database_end_request(Database *database, bool is_granted, Message *why)
{
    Message cause;
    if (database_end(database, &cause))
        return is_granted;
    return database->was_busy
               ? message_set(why, "The arcade is busy. Please try again in a moment.")
               : message_set(why, "That could not be saved: %s.", cause.text);
}
